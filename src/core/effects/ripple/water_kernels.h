#ifndef AM_RIPPLE_WATER_KERNELS_H
#define AM_RIPPLE_WATER_KERNELS_H

#include "effects/ripple/optics.h"

/* Every image that these jobs read must come from am_image_allocate, which pads it, and
 * be no more than AM_WATER_MAX_SIDE pixels a side. */
enum { AM_WATER_MAX_SIDE = 16384 };

/* Covers the target with the middle of the source, laid over a background. */
typedef struct am_fit_job {
    const am_image *target, *source;
    float step; /* source pixels for each target pixel */
    uint32_t background;
} am_fit_job;

/* A picture seen through water. */
typedef struct am_lens {
    const am_image *picture;
    const am_grid *fields; /* see optics.h */
    float aberration;      /* red is shifted by this share less, and blue by as much more */
} am_lens;

/* The target becomes the bed, with `feedback` of the view through the lens mixed in. All three
 * images have one size. */
typedef struct am_melt_job {
    const am_image *target, *bed;
    am_lens lens;
    float feedback;
} am_melt_job;

typedef struct am_water_job {
    const am_image *target;
    am_lens lens;
    /* If not NULL, the lens's picture is already refracted, and is faded this far toward `later`.
     * Both have the target's size. */
    const am_image *later;
    float progress;

} am_water_job;

typedef struct am_water_kernels {
    am_task *fit_rows, *melt_tiles, *draw_tiles;
} am_water_kernels;

AM_DECLARE_KERNELS(am_water_kernels);

#endif
