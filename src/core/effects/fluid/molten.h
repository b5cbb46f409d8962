/* Drawing the dye as molten metal.
 *
 * A mirror shows every wrinkle, so raw dye would be crumpled foil. It is blurred, given a thick
 * edge, and blurred again, which rounds the outline as surface tension would. */
#ifndef AM_FLUID_MOLTEN_H
#define AM_FLUID_MOLTEN_H

#include "effects/fluid/dye.h"
#include "shade/surface.h"

typedef struct am_molten {
    am_surface surface;
    am_grid fine[2], coarse[2]; /* the surface's size, and half of it */
} am_molten;

/* For a zeroed `molten`. Free it even after a failure. */
bool am_molten_allocate(am_molten *molten, am_vec2 world);
void am_molten_free(am_molten *molten);
/* Fills the surface, for am_metal_draw. */
void am_molten_pour(const am_molten *molten, const am_cpu *cpu, const am_image *dye, am_vec2 world);

typedef struct am_molten_job {
    const am_molten *molten;
    const am_image *dye;
    am_vec2 world;
} am_molten_job;

typedef struct am_molten_kernels {
    am_task *gather, *swell; /* over the tiles of the surface */
    am_task *slope;          /* over its rows */
} am_molten_kernels;

AM_DECLARE_KERNELS(am_molten_kernels);

#endif
