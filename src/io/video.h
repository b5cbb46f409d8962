/* Frames from a video file or a camera, by way of ffmpeg. These calls block. */
#ifndef AMALGAM_IO_VIDEO_H
#define AMALGAM_IO_VIDEO_H

#include "amalgam/image.h"
#include "io/ffmpeg.h"

typedef struct video_facts {
    int width, height; /* as it is shown: upright, with square pixels */
    frame_rate rate;
    double seconds; /* 0 if the file does not say */
} video_facts;

bool video_probe(const char *path, video_facts *facts, am_error *error);

typedef struct video video;

/* Frames will come at `facts->rate` and have the size in `facts`, which the caller may change. */
video *video_open_file(const char *path, const video_facts *facts, bool loop, am_error *error);
/* Mirrored. `device` is "" for the first camera. */
video *video_open_camera(const char *device, am_error *error);

/* Waits for the next frame and puts it in `frame` (zeroed, or from an earlier call). False if there
 * are no more; video_close says why. */
bool video_read(video *self, am_image *frame);

/* Another thread may call it to make video_read give up. */
void video_interrupt(video *self);

/* False if video_read has ended because something went wrong. Accepts NULL. */
bool video_close(video *self, am_error *error);

#endif
