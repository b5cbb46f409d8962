/* No command: the window. */
#include "cli/commands.h"
#include "io/library.h"
#include "window/window.h"

#include <string.h>

/* The option that a FILE which is not there was meant for; or NULL. */
static const char *forgotten_option(const char *word)
{
    if (file_exists(word)) return NULL;
    if (strcmp(word, "help") == 0 || strcmp(word, "version") == 0) return "--";
    if (am_mode_find(word) >= 0) return "--mode ";
    library presets = {0};
    bool is_preset = library_scan(&presets, NULL) && library_find(&presets, word, NULL);
    library_free(&presets);
    return is_preset ? "--preset " : NULL;
}

bool run_window(const options *given, am_error *error)
{
    const char *option = given->file ? forgotten_option(given->file) : NULL;
    if (option)
        return am_fail(error, "no file is named %s; did you mean %s%s?", given->file, option,
                       given->file);

    window_def def = {
        .mode = given->mode < 0 ? NULL : am_mode_name(given->mode),
        .preset = given->preset,
        .sets = given->overrides.items,
        .set_count = given->overrides.count,
        .file = given->file,
        .picture = given->picture,
        .video = given->video,
        .camera = given->camera != NULL,
        .camera_device = given->camera && *given->camera ? given->camera : NULL,
        .text = given->text,
        .font = given->font,
        .width = given->width,
        .height = given->height,
        .fullscreen = given->fullscreen,
        .display = given->display,
        .autoplay = given->autoplay,
        .cycle = given->cycle,
        .engine = options_engine_def(given),
    };
    return window_run(&def, error);
}
