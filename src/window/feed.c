/* A thread reads frames and leaves the newest where the window can take it. Three images change
 * hands (being read, waiting, being shown), so no pixels are copied and neither side holds the lock
 * for long. A camera sets its own pace; a file is read one frame ahead and taken when that is due.
 */
#include "window/feed.h"

#include "io/clock.h"
#include "io/complaint.h"
#include "io/task.h"
#include "io/video.h"

#include <SDL.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_PIXELS = 1280 * 720 }; /* a larger video costs more to scale than it adds */

/* Seconds of silence before a camera counts as lost. At first the system may be asking the user. */
static const double first_frame_patience = 30, next_frame_patience = 4;
/* A file that is later than this, in seconds, was paused or is slow: it does not hurry after. */
static const double longest_lag = 0.1;

struct feed {
    bool is_camera;
    char source[PATH_SIZE];
    task reading;
    am_error failure; /* valid once `reading` is done */

    pthread_mutex_t lock;
    pthread_cond_t taken;
    video *video; /* while there is one to interrupt */
    bool closing;
    am_image waiting;
    bool is_waiting;
    double waiting_time; /* a camera's by the clock, a file's from its start */
    double heard;        /* when the last frame came, by the clock */

    /* The window's */
    am_image shown;
    double shown_time;
    double origin; /* when, by the clock, the file would have started */
};

static void exchange(am_image *a, am_image *b)
{
    am_image kept = *a;
    *a = *b;
    *b = kept;
}

/* ---- The thread ------------------------------------------------------------------------------*/

static video *open_file(feed *self, double *frame_seconds)
{
    video_facts facts;
    if (!video_probe(self->source, &facts, &self->failure)) return NULL;
    double scale = fmin(1, sqrt((double)MOST_PIXELS / facts.width / facts.height));
    facts.width = (int)ceil(facts.width * scale - 0.01);
    facts.height = (int)ceil(facts.height * scale - 0.01);
    if (frame_rate_value(facts.rate) > AM_TICKS_PER_SECOND)
        facts.rate = (frame_rate){AM_TICKS_PER_SECOND, 1};
    *frame_seconds = 1 / frame_rate_value(facts.rate);
    return video_open_file(self->source, &facts, true, &self->failure);
}

/* False if the feed is closing. */
static bool expose(feed *self, video *source)
{
    pthread_mutex_lock(&self->lock);
    self->video = source;
    bool open = !self->closing;
    pthread_mutex_unlock(&self->lock);
    return open;
}

static void hand_over(feed *self, am_image *frame, double file_time)
{
    pthread_mutex_lock(&self->lock);
    while (!self->is_camera && self->is_waiting && !self->closing)
        pthread_cond_wait(&self->taken, &self->lock);
    exchange(&self->waiting, frame);
    self->is_waiting = true;
    self->heard = clock_seconds();
    self->waiting_time = self->is_camera ? self->heard : file_time;
    pthread_mutex_unlock(&self->lock);
}

static void explain_end(feed *self, video *source, bool had_frames)
{
    am_error cause = {"it was closed"};
    video_close(source, &cause);
    if (!self->is_camera)
        am_fail(&self->failure, "%s: cannot be played: %s", self->source, cause.message);
    else if (had_frames)
        am_fail(&self->failure, "The camera has stopped. Was it unplugged? (%s)", cause.message);
    else
        am_fail(&self->failure, "No camera could be opened (%s)", cause.message);
}

static void read_frames(void *context)
{
    feed *self = context;
    double frame_seconds = 0;
    video *source = self->is_camera ? video_open_camera(self->source, &self->failure)
                                    : open_file(self, &frame_seconds);
    if (!source) return;
    am_image frame = {0};
    int64_t count = 0;
    while (expose(self, source) && video_read(source, &frame))
        hand_over(self, &frame, (double)count++ * frame_seconds);
    expose(self, NULL);
    explain_end(self, source, count > 0);
    am_image_free(&frame);
}

/* ---- The window ------------------------------------------------------------------------------*/

static feed *open_feed(const char *source, bool is_camera, am_error *error)
{
    feed *self = calloc(1, sizeof *self);
    if (!self) {
        complain_no_memory(error);
        return NULL;
    }
    self->is_camera = is_camera;
    self->heard = clock_seconds();
    self->origin = -INFINITY;
    snprintf(self->source, sizeof self->source, "%s", source);
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->taken, NULL);
    if (task_start(&self->reading, read_frames, self, error)) return self;
    feed_close(self);
    return NULL;
}

feed *feed_open_camera(const char *device, am_error *error)
{
    return open_feed(device ? device : "", true, error);
}

feed *feed_open_video(const char *path, am_error *error)
{
    return open_feed(path, false, error);
}

void feed_close(feed *self)
{
    if (!self) return;
    pthread_mutex_lock(&self->lock);
    self->closing = true;
    if (self->video) video_interrupt(self->video);
    pthread_cond_signal(&self->taken);
    pthread_mutex_unlock(&self->lock);
    task_join(&self->reading);

    am_image_free(&self->waiting);
    am_image_free(&self->shown);
    pthread_cond_destroy(&self->taken);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

bool feed_is_camera(const feed *self)
{
    return self->is_camera;
}

/* Moves the waiting frame to `shown` if it is due, and gives the time since the one before. */
static bool take_frame(feed *self, double now, double *seconds)
{
    double lag = now - self->origin - self->waiting_time;
    if (!self->is_waiting || (!self->is_camera && lag < 0)) return false;
    if (lag > longest_lag) self->origin = now - self->waiting_time;
    /* Frames that were held up arrive in a burst, but were not taken in one. */
    *seconds = fmax(self->waiting_time - self->shown_time, 1.0 / AM_TICKS_PER_SECOND);
    self->shown_time = self->waiting_time;
    exchange(&self->waiting, &self->shown);
    self->is_waiting = false;
    pthread_cond_signal(&self->taken);
    return true;
}

feed_status feed_update(feed *self, am_engine *engine, am_error *error)
{
    if (task_is_done(&self->reading)) {
        am_fail(error, "%s", self->failure.message);
        return FEED_FAILED;
    }
    double now = clock_seconds(), seconds = 0;
    pthread_mutex_lock(&self->lock);
    bool fresh = take_frame(self, now, &seconds);
    double silence = now - self->heard;
    pthread_mutex_unlock(&self->lock);

    bool live = self->shown.pixels != NULL;
    if (self->is_camera && silence > (live ? next_frame_patience : first_frame_patience)) {
        am_fail(error, "The camera sends no pictures. Was it unplugged, or is it in use?");
        return FEED_FAILED;
    }
    if (fresh && !am_engine_show_frame(engine, &self->shown, seconds, error)) return FEED_FAILED;
    return live ? FEED_LIVE : FEED_STARTING;
}
