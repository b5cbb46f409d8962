#ifndef AM_CHROME_BALL_KERNELS_H
#define AM_CHROME_BALL_KERNELS_H

#include "effects/chrome/jelly.h"

typedef struct am_ball_job {
    const am_surface *surface;
    const am_grid *rings; /* or NULL */
    am_vec2 world, centre;
    float radius;
    am_vec2 harmonics[AM_JELLY_HARMONICS]; /* from the second up */
    float reach;                           /* in radii: nothing lies farther from the centre */
} am_ball_job;

typedef struct am_ball_kernels {
    am_task *shape_rows;
} am_ball_kernels;

AM_DECLARE_KERNELS(am_ball_kernels);

#endif
