/* The light that bright things scatter: a tight halo, a wide one, and shafts from the middle of the
 * picture outward. All three are smooth, so they are found on coarse grids. */
#ifndef AM_SHADE_BLOOM_H
#define AM_SHADE_BLOOM_H

#include "base/cpu.h"
#include "base/grid.h"

/* For one channel of colour. */
typedef struct am_bloom {
    am_grid light;               /* the caller fills this */
    am_grid half[3], quarter[2]; /* working space */
} am_bloom;

/* For a zeroed `bloom`. Free it even after a failure. */
bool am_bloom_allocate(am_bloom *bloom, am_size size);
void am_bloom_free(am_bloom *bloom);

/* Fills `glow`, which is half the size of the light. Even light of 1 gives halo + rays. Runs on the
 * calling thread, so that channels can run side by side. */
void am_bloom_spread(const am_bloom *bloom, am_simd simd, float halo, float rays,
                     const am_grid *glow);

typedef struct am_bloom_kernels {
    /* target = keep base + add other, with `other` (which is no larger) enlarged `zoom` times about
     * its centre. The target may be the base. */
    void (*add_zoomed)(const am_grid *target, const am_grid *base, float keep, const am_grid *other,
                       float add, float zoom);
} am_bloom_kernels;

AM_DECLARE_KERNELS(am_bloom_kernels);

#endif
