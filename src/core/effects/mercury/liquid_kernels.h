#ifndef AM_MERCURY_LIQUID_KERNELS_H
#define AM_MERCURY_LIQUID_KERNELS_H

#include "effects/mercury/liquid.h"
#include "field/blur.h"

typedef struct am_liquid_job {
    const am_liquid *liquid;
    const am_blur_kernels *blur;
    am_blur_job grain, range, reach; /* blur weights for pressure, attraction and viscosity */
    float seconds;
    float attraction; /* also the square of the speed of sound */
    float mixing;     /* the share of the way to its neighbours' velocity that each goes */
    float kept;       /* the share of velocity that damping leaves */
} am_liquid_job;

typedef struct am_liquid_kernels {
    am_task *gather_fields; /* two items: the potential, and the momenta */
    am_task *find_kicks;    /* over rows */
    am_task *move;          /* over particles */
} am_liquid_kernels;

AM_DECLARE_KERNELS(am_liquid_kernels);

#endif
