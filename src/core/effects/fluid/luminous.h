/* Drawing the inks as glowing dye.
 *
 * Bloom and relief change the amount of ink before the tone map instead of the colour after it. A
 * pixel is then a single look-up, and a halo can neither clip nor leave the palette. */
#ifndef AM_FLUID_LUMINOUS_H
#define AM_FLUID_LUMINOUS_H

#include "effects/fluid/colors.h"
#include "effects/fluid/dye.h"
#include "shade/bloom.h"

/* One of each for each ink. */
typedef struct am_luminous {
    am_bloom blooms[2];
    am_grid glow[2];
} am_luminous;

typedef struct am_luminous_job {
    const am_luminous *luminous;
    const am_image *target;
    const am_image *dye;
    const am_colors *colors;
    float bloom, sunrays, relief; /* as in the settings */
    am_simd simd;
} am_luminous_job;

/* For a zeroed `luminous`. Free it even after a failure. */
bool am_luminous_allocate(am_luminous *luminous, am_vec2 world);
void am_luminous_free(am_luminous *luminous);
void am_luminous_draw(const am_cpu *cpu, const am_luminous_job *job);

typedef struct am_luminous_kernels {
    am_task *gather_light, *shade; /* over the tiles of the blooms' light, and of the target */
} am_luminous_kernels;

AM_DECLARE_KERNELS(am_luminous_kernels);

#endif
