/* From particles to a surface: an outline from their blurred density, inflated into a body. */
#ifndef AM_MERCURY_BODY_H
#define AM_MERCURY_BODY_H

#include "effects/mercury/liquid.h"
#include "field/inflate.h"

enum {
    AM_BODY_CROWD,
    AM_BODY_UNREST,
    AM_BODY_CROWD_SPLAT,
    AM_BODY_UNREST_SPLAT,
    AM_BODY_COARSE_GRIDS
};

typedef struct am_body {
    am_surface surface;
    am_grid fine[2], half[AM_INFLATE_GRIDS], coarse[AM_BODY_COARSE_GRIDS];
} am_body;

/* The rows that the surface needs for this liquid; a shape's corners need more than drops do. */
int am_body_resolution(const am_liquid *liquid, bool has_shape);

/* Fills a zeroed body, which needs freeing even if this fails. */
bool am_body_allocate(am_body *body, am_vec2 world, int resolution);
void am_body_free(am_body *body);

typedef struct am_body_job {
    const am_body *body;
    const am_liquid *liquid;
    const am_grid *mould; /* the outline to take on where the particles have arrived; or NULL */
    const am_grid *rings; /* or NULL */
    float ahead;          /* seconds to carry the particles on by */
    float depth;          /* of a wide puddle, in short sides */
} am_body_job;

/* Fills the body's surface. */
void am_body_shape(const am_cpu *cpu, const am_body_job *job);

typedef struct am_body_kernels {
    am_task *splat;        /* two items: the fine grid, and the coarse ones */
    am_task *find_outline; /* over tiles */
    am_task *find_slopes;  /* over rows */
} am_body_kernels;

AM_DECLARE_KERNELS(am_body_kernels);

#endif
