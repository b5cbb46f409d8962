#ifndef AM_SHADE_METAL_KERNELS_H
#define AM_SHADE_METAL_KERNELS_H

#include "shade/metal.h"

enum { AM_SOFT_LIGHTS = 3 };

/* A linear function of the normal. */
typedef struct am_plane {
    float x, y, z, constant;
} am_plane;

typedef struct am_metal_job {
    const am_surface *surface;
    const am_grid *darkness;
    const am_image *atlas, *target;
    am_vec2 world;
    uint32_t background;
    float contact_depth;
    float pixels_per_unit;
    float texels_per_bend; /* from the bend field to half of a pixel's footprint in the matcap */

    float lean;
    am_vec2 rock;                    /* added to a flat surface's normal */
    am_plane lights[AM_SOFT_LIGHTS]; /* each shines by the square of its positive part */
    am_plane glint;                  /* shines where this lies between -1 and 1 */
    float glint_strength;
    uint32_t shine_color;
} am_metal_job;

typedef struct am_metal_kernels {
    am_task *draw_tiles;
} am_metal_kernels;

AM_DECLARE_KERNELS(am_metal_kernels);

#endif
