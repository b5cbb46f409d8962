/* Each screenshot or recording is a job that claims a new file name at once, fills the file on
 * another thread, and is reported when it is done. */
#include "window/capture.h"

#include "io/complaint.h"
#include "io/folders.h"
#include "io/picture.h"
#include "io/recorder.h"
#include "io/task.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_JOBS = 6, SPARE_BYTES = 200 << 20 };

/* A film is no larger than can be encoded beside the simulation, or than a GIF is worth sending. */
static const struct {
    film_format format;
    int fps;
    double most_pixels;
} film_styles[] = {
    [CAPTURE_MP4] = {FILM_MP4, 60, 1920 * 1200},
    [CAPTURE_GIF] = {FILM_GIF, 25, 720 * 405},
};

typedef struct job {
    char path[PATH_SIZE];
    recorder *recorder; /* or else it is a screenshot: */
    task saving;
    am_image picture;
    bool saved;
    am_error failure;
} job;

struct capture {
    job jobs[MAX_JOBS];
    recorder *filming; /* one of the jobs', or NULL */
    double began, latest;
};

/* ---- Jobs ------------------------------------------------------------------------------------*/

static bool is_running(const job *work)
{
    return work->recorder || work->saving.active;
}

static bool is_done(const job *work)
{
    return work->recorder ? recorder_is_done(work->recorder) : task_is_done(&work->saving);
}

static job *begin_job(capture *self, folder_kind kind, const char *extension, am_error *error)
{
    char folder[PATH_SIZE], stem[64];
    time_t now = time(NULL);
    strftime(stem, sizeof stem, "amalgam-%Y-%m-%d-%H%M%S", localtime(&now));
    for (job *work = self->jobs; work < self->jobs + MAX_JOBS; work++) {
        if (is_running(work)) continue;
        bool claimed = folder_find(folder, kind, error) &&
                       file_create_unique(work->path, folder, stem, extension, error);
        return claimed ? work : NULL;
    }
    am_fail(error, "Still saving the last few; try again in a moment");
    return NULL;
}

static bool abandon(job *work, am_error *error)
{
    remove(work->path);
    am_image_free(&work->picture);
    return am_fail(error, "%s: not saved: %s", work->path, work->failure.message);
}

/* Waits for the job, and tells whether all went well. */
static bool end_job(capture *self, job *work, am_error *news)
{
    recording_end end = RECORDING_SAVED;
    if (work->recorder) {
        if (work->recorder == self->filming) self->filming = NULL;
        end = recorder_finish(work->recorder, &work->failure);
        work->recorder = NULL;
        work->saved = end != RECORDING_FAILED;
    }
    task_join(&work->saving);
    if (!work->saved) return abandon(work, news);
    am_image_free(&work->picture);
    if (end == RECORDING_CUT_SHORT)
        return am_fail(news, "The disk is nearly full, so recording stopped. Saved %s", work->path);
    snprintf(news->message, sizeof news->message, "Saved %.1000s", work->path);
    return true;
}

capture *capture_create(am_error *error)
{
    capture *self = calloc(1, sizeof *self);
    if (!self) complain_no_memory(error);
    return self;
}

void capture_destroy(capture *self)
{
    if (!self) return;
    capture_stop(self, self->latest);
    for (job *work = self->jobs; work < self->jobs + MAX_JOBS; work++) {
        if (!is_running(work)) continue;
        am_error news;
        end_job(self, work, &news);
        fprintf(stderr, "%s\n", news.message);
    }
    free(self);
}

bool capture_busy(const capture *self)
{
    bool busy = false;
    for (int i = 0; i < MAX_JOBS; i++)
        busy = busy || is_running(&self->jobs[i]);
    return busy;
}

bool capture_poll(capture *self, double now, am_error *news, bool *failed)
{
    self->latest = now;
    if (self->filming && !recorder_is_filming(self->filming)) self->filming = NULL;
    for (job *work = self->jobs; work < self->jobs + MAX_JOBS; work++) {
        if (!is_done(work)) continue;
        *failed = !end_job(self, work, news);
        return true;
    }
    return false;
}

/* ---- Screenshots -----------------------------------------------------------------------------*/

static void save_picture(void *context)
{
    job *work = context;
    work->saved = picture_save_png(&work->picture, work->path, &work->failure);
}

bool capture_screenshot(capture *self, const am_image *picture, am_error *error)
{
    job *work = begin_job(self, FOLDER_PICTURES, ".png", error);
    if (!work) return false;
    if (!am_image_allocate(&work->picture, picture->width, picture->height)) {
        complain_no_memory(&work->failure);
        return abandon(work, error);
    }
    am_image_copy(&work->picture, picture);
    return task_start(&work->saving, save_picture, work, &work->failure) || abandon(work, error);
}

/* ---- Recordings ------------------------------------------------------------------------------*/

static int even_side(double side)
{
    return 2 * (int)fmax(1, (side + 0.01) / 2);
}

bool capture_start(capture *self, capture_format format, int width, int height, double now,
                   am_error *error)
{
    capture_stop(self, now);
    double scale = fmin(1, sqrt(film_styles[format].most_pixels / width / height));
    film_def def = {.format = film_styles[format].format,
                    .width = even_side(width * scale),
                    .height = even_side(height * scale),
                    .rate = {film_styles[format].fps, 1},
                    .live = true};
    job *work = begin_job(self, FOLDER_VIDEOS, film_extension(def.format), error);
    if (!work) return false;
    self->filming = work->recorder = recorder_start(work->path, &def, SPARE_BYTES, &work->failure);
    self->began = self->latest = now;
    if (work->recorder) return true;
    remove(work->path);
    return am_fail(error, "Cannot record: %s", work->failure.message);
}

void capture_stop(capture *self, double now)
{
    if (self->filming) recorder_stop(self->filming, now - self->began);
    self->filming = NULL;
}

void capture_frame(capture *self, const am_image *picture, bool pixelated, double now)
{
    self->latest = now;
    if (self->filming) recorder_show(self->filming, picture, pixelated, now - self->began);
}

double capture_seconds(const capture *self, double now)
{
    return self->filming ? now - self->began : -1;
}
