/* `amalgam render`: the window's loop without the window, one exact frame at a time. The result
 * grows in a hidden draft, which takes the place of the target only when it is complete. */
#include "cli/commands.h"

#include "cli/progress.h"
#include "cli/render_plan.h"
#include "cli/scene.h"
#include "io/complaint.h"
#include "io/display.h"
#include "io/library.h"
#include "io/picture.h"
#include "io/pixels.h"
#include "io/strokes.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

typedef struct job {
    const options *given;
    render_plan plan;
    scene scene;
    strokes *script;
    video *video;
    am_image video_frame;
    am_image framebuffer, enlarged; /* the second only if the first is coarse */
    film *film;
    int64_t frames_done;
    bool interrupted; /* before the last frame */
    progress progress;
} job;

static volatile sig_atomic_t interrupts;

/* Whoever insists ends the program at once. Two are not enough: `timeout` alone sends that many. */
static void note_interrupt(int number)
{
    signal(number, ++interrupts < 3 ? note_interrupt : SIG_DFL);
}

static void on_interrupt(void (*handler)(int))
{
    signal(SIGINT, handler);
    signal(SIGTERM, handler);
}

/* ---- Setting up ------------------------------------------------------------------------------*/

/* A video with no other wishes is melted; or, if that preset has been removed, laid under water. */
static void choose_for_video(options *given)
{
    if (!given->video || given->mode >= 0 || given->preset || given->text || given->picture) return;
    library presets = {0};
    if (library_scan(&presets, NULL) && library_find(&presets, "melt", NULL))
        given->preset = "melt";
    else
        given->mode = am_mode_find("ripple");
    library_free(&presets);
}

static bool load_scene(job *self, am_error *error)
{
    options given = *self->given;
    choose_for_video(&given);
    if (!scene_load(&self->scene, &given, error)) return false;
    self->plan.film.alpha = display_is_transparent(self->scene.settings);
    return render_plan_spares_inputs(self->given, self->scene.settings, error);
}

static bool start_engine(job *self, am_error *error)
{
    display_size full = {self->plan.film.width, self->plan.film.height};
    display_size size = display_framebuffer(full, display_resolution(self->scene.settings));
    bool coarse = size.width != full.width || size.height != full.height;
    if (!am_image_allocate(&self->framebuffer, size.width, size.height) ||
        (coarse && !am_image_allocate(&self->enlarged, full.width, full.height)))
        return complain_no_memory(error);
    if (!scene_start(&self->scene, self->given, size.width, size.height, error)) return false;
    if (self->scene.assets.shape) am_engine_reset(self->scene.engine); /* from scattered drops */
    return true;
}

static bool choose_strokes(job *self, am_error *error)
{
    const char *choice = self->given->strokes;
    if (!choice) choice = self->scene.assets.shape || self->given->video ? "none" : "auto";
    if (strcmp(choice, "auto") == 0) {
        am_engine_flourish(self->scene.engine);
        am_engine_set_autoplay(self->scene.engine, true);
    } else if (strcmp(choice, "none") != 0) {
        self->script = strokes_read(choice, error);
        return self->script != NULL;
    }
    return true;
}

static bool open_video(job *self, am_error *error)
{
    const char *path = self->given->video;
    if (path)
        self->video = video_open_file(path, &self->plan.video, !self->plan.to_video_end, error);
    return !path || self->video;
}

/* ---- Frames ----------------------------------------------------------------------------------*/

/* NULL if memory runs out. */
static const am_image *draw(job *self, am_error *error)
{
    am_engine_render(self->scene.engine, &self->framebuffer);
    if (!self->enlarged.pixels) return &self->framebuffer;
    if (pixels_cover(&self->enlarged, &self->framebuffer,
                     display_is_pixelated(self->scene.settings)))
        return &self->enlarged;
    complain_no_memory(error);
    return NULL;
}

static bool end_video(job *self, am_error *error)
{
    am_error cause;
    bool clean = video_close(self->video, &cause);
    self->video = NULL;
    if (!clean || !self->plan.to_video_end || self->frames_done == 0)
        return am_fail(error, "%s: cannot be played: %s", self->given->video,
                       clean && self->frames_done <= 1
                           ? "it does not move; a still picture goes to --picture"
                           : cause.message);
    double seconds = (double)self->frames_done / frame_rate_value(self->plan.film.rate);
    if (seconds < 0.9 * self->plan.video.seconds - 0.2) {
        progress_say(&self->progress, "");
        fprintf(stderr, "%s: its picture ends after %.1f of %.1f seconds; is the file cut short?\n",
                self->given->video, seconds, self->plan.video.seconds);
    }
    return true;
}

/* It also returns true if the film refuses a frame, since film_finish knows why. */
static bool play(job *self, am_error *error)
{
    double step = 1 / frame_rate_value(self->plan.film.rate);
    while (self->plan.to_video_end || self->frames_done < self->plan.frames) {
        self->interrupted = interrupts > 0;
        if (self->interrupted) break;
        if (self->video && !video_read(self->video, &self->video_frame))
            return end_video(self, error);
        if (self->video &&
            !am_engine_show_frame(self->scene.engine, &self->video_frame, step, error))
            return false;
        strokes_advance(self->script, self->scene.engine, step);
        if (self->film) {
            const am_image *frame = draw(self, error);
            if (!frame) return false;
            if (!film_add(self->film, frame, self->frames_done)) break;
        }
        progress_show(&self->progress, (double)++self->frames_done / (double)self->plan.frames);
    }
    return true;
}

/* ---- The file --------------------------------------------------------------------------------*/

static bool not_written(const job *self, const am_error *cause, am_error *error)
{
    return am_fail(error, "%s: not written: %s", self->given->output, cause->message);
}

static bool make_still(job *self, const char *draft, am_error *error)
{
    if (!play(self, error)) return false;
    if (self->interrupted) return true;
    const am_image *frame = draw(self, error);
    am_error cause;
    return frame && (picture_save_png(frame, draft, &cause) || not_written(self, &cause, error));
}

static bool make_film(job *self, const char *draft, am_error *error)
{
    am_error cause;
    self->film = film_start(draft, &self->plan.film, &cause);
    if (!self->film) return not_written(self, &cause, error);
    bool played = play(self, error);
    progress_say(&self->progress, "Finishing the file...");
    bool finished = film_finish(self->film, &cause);
    return played && (finished || not_written(self, &cause, error));
}

/* What was done before an interrupt is playable, and is kept beside the target. */
static bool keep_unfinished(const char *draft, const char *target, am_error *error)
{
    char folder[PATH_SIZE], stem[200], name[sizeof stem + 16], kept[PATH_SIZE];
    path_folder(folder, target);
    path_stem(stem, sizeof stem, target);
    snprintf(name, sizeof name, "%s-unfinished", stem);
    return file_create_unique(kept, folder, name, path_extension(target), error) &&
           file_commit(draft, kept, error) &&
           am_fail(error, "%s: interrupted; the part that was done is in %s", target, kept);
}

static bool make_file(job *self, am_error *error)
{
    const char *target = self->given->output;
    char draft[PATH_SIZE];
    if (!file_create_draft(draft, target, error)) return false;
    self->progress = progress_begin();
    bool ok = self->plan.still ? make_still(self, draft, error) : make_film(self, draft, error);
    progress_say(&self->progress, "");
    if (self->interrupted && (self->plan.still || self->frames_done == 0))
        ok = am_fail(error, "%s: not written: interrupted", target);
    else if (ok)
        ok = self->interrupted ? keep_unfinished(draft, target, error)
                               : file_commit(draft, target, error);
    if (!ok) remove(draft);
    return ok;
}

bool run_render(const options *given, am_error *error)
{
    job self = {.given = given};
    bool ok = render_plan_make(&self.plan, given, error) && load_scene(&self, error) &&
              start_engine(&self, error) && choose_strokes(&self, error) &&
              open_video(&self, error);
    interrupts = 0;
    on_interrupt(note_interrupt);
    ok = ok && make_file(&self, error);
    on_interrupt(SIG_DFL);

    video_close(self.video, NULL);
    am_image_free(&self.video_frame);
    am_image_free(&self.framebuffer);
    am_image_free(&self.enlarged);
    strokes_destroy(self.script);
    scene_free(&self.scene);
    return ok;
}
