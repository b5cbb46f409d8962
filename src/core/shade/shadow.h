/* What the shader works out from a surface before it draws: shadows, and how tightly it bends. */
#ifndef AM_SHADE_SHADOW_H
#define AM_SHADE_SHADOW_H

#include "base/cpu.h"
#include "shade/look.h"
#include "shade/surface.h"

/* Fills the surface's bend and contact fields, and returns a coarse grid of how much the wide
 * shadow and the vignette darken the table, from 0 to 1. */
const am_grid *am_cast_shadows(const am_cpu *cpu, const am_surface *surface, am_vec2 world,
                               const am_display_settings *display);

typedef struct am_shadow_job {
    const am_surface *surface;
    float cell;            /* in short sides */
    int drop;              /* rows by which a shadow falls down the picture */
    float depth, vignette; /* from 0 to 1 */
} am_shadow_job;

typedef struct am_shadow_kernels {
    am_task *survey, *darken; /* over rows */
} am_shadow_kernels;

AM_DECLARE_KERNELS(am_shadow_kernels);

#endif
