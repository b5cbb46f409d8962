/* A camera, or a video that loops, shown in the window as it plays. It is opened and read on
 * another thread, so nothing here makes the frame loop wait. */
#ifndef AMALGAM_WINDOW_FEED_H
#define AMALGAM_WINDOW_FEED_H

#include "amalgam/engine.h"

typedef struct feed feed;

typedef enum feed_status {
    FEED_STARTING, /* no frame yet */
    FEED_LIVE,
    FEED_FAILED, /* no ffmpeg, no camera, unplugged, not a video: say so, and close it */
} feed_status;

/* `device` is NULL or empty for the first camera. */
feed *feed_open_camera(const char *device, am_error *error);
feed *feed_open_video(const char *path, am_error *error);
/* Accepts NULL. Follow it with am_engine_show_frame(engine, NULL, ...) to get the picture back. */
void feed_close(feed *self);

bool feed_is_camera(const feed *self);

/* Call it before each am_engine_advance: hands the newest frame, if there is one, to the engine. A
 * video waits while this is not being called, so pausing the liquid pauses it too. */
feed_status feed_update(feed *self, am_engine *engine, am_error *error);

#endif
