/* The frame loop copies pictures into a short ring; a thread takes them out, scales them and feeds
 * the film. When the ring is full the newest picture is dropped, so memory stays flat. */
#include "io/recorder.h"

#include "io/complaint.h"
#include "io/disk.h"
#include "io/pixels.h"
#include "io/task.h"

#include <math.h>
#include <stdlib.h>

enum { RING_SIZE = 3 };

typedef struct queued_frame {
    am_image picture;
    bool pixelated;
    int64_t index;
} queued_frame;

struct recorder {
    film *film;
    double fps;
    char folder[PATH_SIZE];
    uint64_t spare_bytes;
    int64_t next_index; /* the frame loop's */

    pthread_mutex_t lock;
    pthread_cond_t changed;
    queued_frame ring[RING_SIZE];
    int64_t put, taken; /* the frames between belong to the thread, the others to the frame loop */
    bool stopped;
    int64_t length; /* in frames, if it was stopped from outside */

    task encoding;
    am_image frame; /* the thread's: the latest picture, at the film's size */
    recording_end end;
    am_error failure;
};

static bool has_room(const recorder *self)
{
    uint64_t needed = self->spare_bytes + (self->film ? film_bytes_to_finish(self->film) : 0);
    return disk_free_bytes(self->folder) > needed;
}

/* ---- The thread ------------------------------------------------------------------------------*/

/* NULL when there will be no more. */
static const queued_frame *wait_for_frame(recorder *self)
{
    pthread_mutex_lock(&self->lock);
    while (self->taken == self->put && !self->stopped)
        pthread_cond_wait(&self->changed, &self->lock);
    const queued_frame *next =
        self->taken < self->put ? &self->ring[self->taken % RING_SIZE] : NULL;
    pthread_mutex_unlock(&self->lock);
    return next;
}

static void release_frame(recorder *self)
{
    pthread_mutex_lock(&self->lock);
    self->taken++;
    pthread_mutex_unlock(&self->lock);
}

static void encode(void *context)
{
    recorder *self = context;
    int64_t last = -1;
    bool flowing = true;
    for (const queued_frame *next = NULL; flowing && (next = wait_for_frame(self));) {
        bool scaled = pixels_cover(&self->frame, &next->picture, next->pixelated);
        if (scaled) last = next->index;
        release_frame(self);
        flowing = !scaled || film_add(self->film, &self->frame, last);
        if (!has_room(self)) self->end = RECORDING_CUT_SHORT;
        flowing = flowing && self->end == RECORDING_SAVED;
    }
    recorder_stop(self, 0);
    /* A picture that stood still until the end is shown once more, to give the film its length. */
    if (flowing && last >= 0 && self->length - 1 > last)
        film_add(self->film, &self->frame, self->length - 1);
    if (!film_finish(self->film, &self->failure)) self->end = RECORDING_FAILED;
    if (last < 0) {
        am_fail(&self->failure, "it ended before its first frame");
        self->end = RECORDING_FAILED;
    }
}

/* ---- The frame loop --------------------------------------------------------------------------*/

static void destroy(recorder *self)
{
    for (int i = 0; i < RING_SIZE; i++)
        am_image_free(&self->ring[i].picture);
    am_image_free(&self->frame);
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

static bool start(recorder *self, const char *path, const film_def *def, am_error *error)
{
    if (!has_room(self)) return am_fail(error, "the disk is nearly full");
    if (!am_image_allocate(&self->frame, def->width, def->height)) return complain_no_memory(error);
    self->film = film_start(path, def, error);
    if (!self->film) return false;
    if (task_start(&self->encoding, encode, self, error)) return true;
    film_finish(self->film, NULL);
    return false;
}

recorder *recorder_start(const char *path, const film_def *def, uint64_t spare_bytes,
                         am_error *error)
{
    recorder *self = calloc(1, sizeof *self);
    if (!self) {
        complain_no_memory(error);
        return NULL;
    }
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    self->fps = frame_rate_value(def->rate);
    self->spare_bytes = spare_bytes;
    path_folder(self->folder, path);
    if (start(self, path, def, error)) return self;
    destroy(self);
    return NULL;
}

void recorder_show(recorder *self, const am_image *picture, bool pixelated, double seconds)
{
    /* A picture may come a little early for its slot, or a window that keeps the film's own rate
     * would lose one whenever it wavers. */
    double position = seconds * self->fps;
    if (position < (double)self->next_index - 0.5) return;

    pthread_mutex_lock(&self->lock);
    bool wanted = !self->stopped && self->put - self->taken < RING_SIZE;
    pthread_mutex_unlock(&self->lock);
    queued_frame *slot = &self->ring[self->put % RING_SIZE];
    if (!wanted || !am_image_allocate(&slot->picture, picture->width, picture->height)) return;
    am_image_copy(&slot->picture, picture);
    slot->pixelated = pixelated;
    slot->index = self->put == 0 ? 0 : (int64_t)fmax((double)self->next_index, position);
    self->next_index = slot->index + 1;

    pthread_mutex_lock(&self->lock);
    self->put++;
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
}

void recorder_stop(recorder *self, double seconds)
{
    pthread_mutex_lock(&self->lock);
    if (!self->stopped) self->length = llround(seconds * self->fps);
    self->stopped = true;
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
}

bool recorder_is_filming(recorder *self)
{
    pthread_mutex_lock(&self->lock);
    bool filming = !self->stopped;
    pthread_mutex_unlock(&self->lock);
    return filming;
}

bool recorder_is_done(const recorder *self)
{
    return task_is_done(&self->encoding);
}

recording_end recorder_finish(recorder *self, am_error *error)
{
    task_join(&self->encoding);
    recording_end end = self->end;
    if (end == RECORDING_FAILED) am_fail(error, "%s", self->failure.message);
    destroy(self);
    return end;
}
