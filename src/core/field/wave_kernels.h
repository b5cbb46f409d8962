#ifndef AM_FIELD_WAVE_KERNELS_H
#define AM_FIELD_WAVE_KERNELS_H

#include "field/wave.h"

/* Sums over the cells of one band of rows. */
typedef struct am_wave_sums {
    float now, before, squared_rise;
} am_wave_sums;

/* With the change v = now - before, the spare grid becomes
 * now + inertia v + laplacian(tension now + friction v). */
typedef struct am_wave_step_job {
    const am_grid *grids;
    float inertia, tension, friction;
    float outflow; /* cells a sub-step at which waves leave by the border; 0 reflects them */
    int grain;
    am_wave_sums *sums; /* one for each band; or NULL */
} am_wave_step_job;

/* Takes an offset from each of the two heights, then scales them and the change between them. */
typedef struct am_wave_scale_job {
    const am_grid *grids;
    float now_offset, before_offset, gain, change_gain;
} am_wave_scale_job;

/* In cells, with their centres at whole numbers. */
typedef struct am_wave_dent_job {
    const am_grid *grids;
    am_vec2 from, to; /* the same point, for a drop */
    am_dent dent;
    float taper; /* a groove fades in over twice this length, at each end */
    int left, right, top;
} am_wave_dent_job;

typedef struct am_wave_kernels {
    am_task *step_rows;
    am_task *scale_rows; /* counting from the border row above the grid */
    am_task *dent_rows;  /* counting from the job's top */
} am_wave_kernels;

AM_DECLARE_KERNELS(am_wave_kernels);

#endif
