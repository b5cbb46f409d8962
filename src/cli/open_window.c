/* No command: the window. */
#include "cli/commands.h"
#include "window/window.h"

bool run_window(const options *given, am_error *error)
{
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
