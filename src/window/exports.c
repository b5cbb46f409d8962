/* The actions that film, write a file or start another program, and so need Ctrl. */
#include "window/actions.h"

#include "io/pixels.h"
#include "io/process.h"

#if defined(_WIN32)
#define EDITOR "notepad.exe"
#elif defined(__APPLE__)
#define EDITOR "open", "-t"
#else
#define EDITOR "xdg-open"
#endif

/* A preset's path is absolute, so it is never taken for an option. */
void edit_preset(toy *self)
{
    am_error cause, error;
    notices *messages = &self->overlays.notices;
    if (!deck_make_editable(&self->deck, &error)) {
        notices_problem(messages, &error);
        return;
    }
    const char *path = deck_current(&self->deck)->entry.path;
    if (process_launch((const char *[]){EDITOR, path, NULL}, &cause)) {
        notices_label(messages, "Save it to see your changes", "%s", path);
    } else {
        am_fail(&error, "%s. Open %s in any editor; saving it shows at once.", cause.message, path);
        notices_problem(messages, &error);
    }
}

void toggle_camera(toy *self)
{
    sources_toggle_camera(&self->sources, &self->deck);
}

/* A resolution that the preset chose is part of its look; one chosen for speed is not. */
static bool draw_full_size(toy *self, am_image *picture)
{
    if (!am_image_allocate(picture, self->pixels.width, self->pixels.height)) return false;
    if (display_resolution(self->deck.settings) == 0) {
        am_engine_render(self->engine, picture);
        return true;
    }
    am_image coarse = {0};
    if (!am_image_allocate(&coarse, self->framebuffer.width, self->framebuffer.height))
        return false;
    am_engine_render(self->engine, &coarse);
    bool drawn = pixels_stretch(picture, &coarse, display_is_pixelated(self->deck.settings));
    am_image_free(&coarse);
    return drawn;
}

void take_screenshot(toy *self)
{
    am_error error = {"not enough memory for a screenshot"};
    am_image picture = {0};
    if (!draw_full_size(self, &picture) || !capture_screenshot(self->capture, &picture, &error))
        notices_problem(&self->overlays.notices, &error);
    am_image_free(&picture);
}

static void toggle_recording(toy *self, capture_format format)
{
    am_error error;
    if (capture_seconds(self->capture, self->now) >= 0) {
        capture_stop(self->capture, self->now);
        notices_label(&self->overlays.notices, "Finishing the recording", "%s", "");
    } else if (!capture_start(self->capture, format, self->pixels.width, self->pixels.height,
                              self->now, &error)) {
        notices_problem(&self->overlays.notices, &error);
    }
}

void toggle_video(toy *self)
{
    toggle_recording(self, CAPTURE_MP4);
}

void toggle_gif(toy *self)
{
    toggle_recording(self, CAPTURE_GIF);
}
