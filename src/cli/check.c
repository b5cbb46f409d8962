/* `check`: reads a preset and the files that it names, and prints the settings that result. */
#include "cli/commands.h"
#include "cli/setup.h"

#include <stdio.h>
#include <stdlib.h>

static bool assets_are_sound(scene *shown, const char *file, am_error *error)
{
    const float any_aspect = 1;
    return assets_load(shown->cache, shown->settings, any_aspect, ASSETS_WAIT, &shown->assets,
                       error) == ASSETS_READY ||
           preset_blame(file, shown->settings, error);
}

bool run_check(const options *given, am_error *error)
{
    options wanted = *given;
    wanted.preset = given->file;
    scene shown = {0};
    char *text = NULL;
    if (scene_load(&shown, &wanted, 0, error) && assets_are_sound(&shown, given->file, error))
        text = preset_format(shown.settings, error);
    scene_free(&shown);
    if (!text) return false;
    fputs(text, stdout);
    free(text);
    return true;
}
