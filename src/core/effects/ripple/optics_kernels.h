#ifndef AM_RIPPLE_OPTICS_KERNELS_H
#define AM_RIPPLE_OPTICS_KERNELS_H

#include "effects/ripple/optics.h"

typedef struct am_optics_job {
    const am_grid *fields;
    const am_waterline *surface;
    am_refraction refraction;
    am_lighting lighting;
} am_optics_job;

/* Lengths are in cells. */
typedef struct am_photon_job {
    const am_grid *light;
    const am_waterline *surface;
    float depth; /* how far a slope of 1 turns a ray aside */
    float reach; /* no ray goes aside by as much as this */
    int band_rows, first_band;
} am_photon_job;

typedef struct am_optics_kernels {
    am_task *slope_rows, *shift_rows, *light_rows; /* given an am_optics_job */
    am_task *photon_bands;                         /* item i is band first_band + 2 i */
} am_optics_kernels;

AM_DECLARE_KERNELS(am_optics_kernels);

#endif
