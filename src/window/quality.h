/* Automatic quality: the finest framebuffer that holds the frame rate with room to spare, and a
 * coarser simulation when no framebuffer does. */
#ifndef AMALGAM_WINDOW_QUALITY_H
#define AMALGAM_WINDOW_QUALITY_H

#include "io/display.h"

/* Seconds of one whole frame, by what they depend on. */
typedef struct frame_cost {
    double render;  /* in proportion to the framebuffer's pixels */
    double stretch; /* paid only for a framebuffer that is smaller than the window */
    double rest;
} frame_cost;

enum { QUALITY_SAMPLES = 31 };

/* Starts zeroed, at the best quality. */
typedef struct quality {
    int level;
    bool economy;

    frame_cost samples[QUALITY_SAMPLES];
    int sample_count;
    double stretch;  /* seconds for each of the window's pixels: a guess, until it is measured */
    int slow, quick; /* verdicts in a row */
    int setbacks;    /* times that a rise has been taken back */
    bool has_risen;
} quality;

/* Pixels on the framebuffer's short side. */
int quality_resolution(const quality *self, display_size window);
/* `budget` is the seconds between frames at the full rate. */
void quality_observe(quality *self, frame_cost cost, double budget, display_size window);
/* The work has changed, so what was learnt about it no longer holds. */
void quality_reconsider(quality *self);

#endif
