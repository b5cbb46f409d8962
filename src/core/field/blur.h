/* Gaussian blur of a grid, in one pass over memory. */
#ifndef AM_FIELD_BLUR_H
#define AM_FIELD_BLUR_H

#include "base/cpu.h"
#include "base/grid.h"

enum { AM_MAX_BLUR_RADIUS = AM_GRID_MARGIN };

typedef struct am_blur_job {
    const am_grid *target, *source; /* two grids of one size; edges are continued outward */
    int radius;
    float weights[AM_MAX_BLUR_RADIUS + 1]; /* from the centre outward */
} am_blur_job;

/* `sigma` is in cells, up to about 3.5. For a wider blur, shrink the grid first. */
am_blur_job am_blur_plan(const am_grid *target, const am_grid *source, float sigma);
void am_blur(const am_cpu *cpu, const am_grid *target, const am_grid *source, float sigma);

/* Averages each two by two cells. `target` is half the size of `source`, rounded up. */
void am_halve(const am_cpu *cpu, const am_grid *target, const am_grid *source);

/* For passes that blur a band and go on to use it while it is in the cache. */
typedef struct am_blur_kernels {
    am_task *blur_rows, *halve_rows; /* over the target's rows, given an am_blur_job */
} am_blur_kernels;

AM_DECLARE_KERNELS(am_blur_kernels);

#endif
