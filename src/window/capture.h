/* Screenshots and recordings from the window. Files get new names in the user's pictures and videos
 * folders and are written on other threads, so nothing here makes the frame loop wait. Times are
 * seconds on any steady clock. */
#ifndef AMALGAM_WINDOW_CAPTURE_H
#define AMALGAM_WINDOW_CAPTURE_H

#include "amalgam/error.h"
#include "amalgam/image.h"

typedef struct capture capture;

typedef enum capture_format { CAPTURE_MP4, CAPTURE_GIF } capture_format;

capture *capture_create(am_error *error);
/* Stops any recording, waits until every file is complete, and prints what became of them.
 * Accepts NULL. */
void capture_destroy(capture *self);

/* Copies `picture` and saves it as a PNG. */
bool capture_screenshot(capture *self, const am_image *picture, am_error *error);

/* Starts to film a window of this size in pixels; what is shown later is scaled to fill it. */
bool capture_start(capture *self, capture_format format, int width, int height, double now,
                   am_error *error);
void capture_stop(capture *self, double now);
/* Call it with every frame that is drawn, without overlays. Each lasts until the next. */
void capture_frame(capture *self, const am_image *picture, bool pixelated, double now);
/* The length of the recording so far; negative if there is none. */
double capture_seconds(const capture *self, double now);

/* While this is true, call capture_poll ten times a second or more. */
bool capture_busy(const capture *self);
/* True if there is news for the user: where a file went, or why it failed or stopped early. */
bool capture_poll(capture *self, double now, am_error *news, bool *failed);

#endif
