/* A dissolve from the last picture of one mode or preset into the living one that follows it. */
#ifndef AMALGAM_WINDOW_CROSSFADE_H
#define AMALGAM_WINDOW_CROSSFADE_H

#include "amalgam/engine.h"
#include "io/display.h"

/* Starts zeroed. */
typedef struct crossfade {
    am_image still;
    double remaining; /* seconds */
} crossfade;

void crossfade_free(crossfade *self);
/* Call it just before the change. Without the memory for it, the change is simply a cut. */
void crossfade_begin(crossfade *self, am_engine *engine, display_size size);
void crossfade_advance(crossfade *self, double seconds);
void crossfade_draw(crossfade *self, am_image *picture);

#endif
