/* Optical flow: how each part of a video moved between two frames, on a small grey copy. */
#ifndef AM_INPUT_MOTION_FLOW_H
#define AM_INPUT_MOTION_FLOW_H

#include "amalgam/image.h"
#include "base/cpu.h"
#include "base/grid.h"

enum { AM_FLOW_LEVELS = 4, AM_FLOW_SUMS = 5 };

enum {
    AM_FLOW_BEFORE, /* brightness from 0 to 1 */
    AM_FLOW_NOW,
    AM_FLOW_X, /* cells that what is here now has moved */
    AM_FLOW_Y,
    AM_FLOW_TRUST, /* from 0, for no movement or one that is not believed, to 1 */
    AM_FLOW_SPARE,
    AM_FLOW_FIRST_SUM,
    AM_FLOW_GRIDS = AM_FLOW_FIRST_SUM + AM_FLOW_SUMS
};

typedef struct am_motion_flow {
    am_grid levels[AM_FLOW_LEVELS][AM_FLOW_GRIDS]; /* each half the last; the first is the answer */
    am_vec2 frame;                                 /* its size in short sides */
    bool primed;                                   /* there is a frame to compare with */
} am_motion_flow;

/* Makes a flow (zeroed, or from an earlier call) ready for frames of this size. Untouched if memory
 * runs out. */
bool am_motion_flow_prepare(am_motion_flow *flow, am_size frame);
void am_motion_flow_free(am_motion_flow *flow);

/* Compares `frame` with the one before. */
void am_motion_flow_measure(am_motion_flow *flow, am_simd simd, const am_image *frame);

#endif
