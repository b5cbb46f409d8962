/* `check`: reads a preset and the files that it names, and prints the settings that result. */
#include "cli/commands.h"
#include "cli/scene.h"
#include "io/font.h"
#include "io/values.h"

#include <stdio.h>
#include <stdlib.h>

/* The assets leave a font unopened until there is a word for it. */
static bool font_is_sound(const am_settings *settings, am_error *error)
{
    const am_param *param = am_param_find(am_settings_mode(settings), "mercury", "font", NULL);
    const char *path = value_path(settings, param);
    if (!path) return true;
    const int any_size = 16;
    TTF_Font *font = font_open_file(path, any_size, error);
    if (font) font_close(font);
    return font != NULL;
}

static bool assets_are_sound(scene *shown, const char *file, am_error *error)
{
    const float any_aspect = 1;
    bool sound = font_is_sound(shown->settings, error) &&
                 assets_load(shown->cache, shown->settings, any_aspect, ASSETS_WAIT, &shown->assets,
                             error) == ASSETS_READY;
    return sound || preset_blame(file, shown->settings, error);
}

bool run_check(const options *given, am_error *error)
{
    options wanted = *given;
    wanted.preset = given->file;
    scene shown = {0};
    char *text = NULL;
    if (scene_load(&shown, &wanted, error) && assets_are_sound(&shown, given->file, error))
        text = preset_format(shown.settings, error);
    scene_free(&shown);
    if (!text) return false;
    fputs(text, stdout);
    free(text);
    return true;
}
