/* The field of the balls, as a surface.
 *
 * An inverse square never ends, so it is split in two, as in Ewald's method: a near part that stops
 * at `reach` and is summed at every cell, and the smooth remainder, summed on a very coarse grid.
 * A cell then pays only for the balls around it. */
#ifndef AM_METABALL_CHARGE_KERNELS_H
#define AM_METABALL_CHARGE_KERNELS_H

#include "effects/metaball/swarm.h"

typedef enum am_falloff { AM_FALLOFF_INVERSE, AM_FALLOFF_GAUSSIAN } am_falloff;

typedef struct am_charge {
    am_vec2 position;
    float radius; /* where its field alone is 1 */
    am_rgb color; /* sRGB, squared, so that mixtures stay bright */
} am_charge;

typedef struct am_charge_job {
    const am_surface *surface;
    const am_grid *far;
    am_vec2 world;
    am_falloff falloff;
    float reach, typical_radius, glow;
    int ball_count, void_count;
    am_charge balls[AM_MAX_BALLS], voids[AM_MAX_VOIDS];
} am_charge_job;

typedef struct am_charge_kernels {
    am_task *sum_far;     /* over the coarse grid's rows */
    am_task *shape_tiles; /* over the surface's tiles */
} am_charge_kernels;

AM_DECLARE_KERNELS(am_charge_kernels);

#endif
