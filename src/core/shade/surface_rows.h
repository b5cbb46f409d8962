/* Writing a row of a surface. For kernel files only. */
#ifndef AM_SHADE_SURFACE_ROWS_H
#define AM_SHADE_SURFACE_ROWS_H

#include "base/simd.h"
#include "shade/surface.h"

typedef struct am_surface_row {
    float *u, *gx, *gy;
    const float *rings; /* heights of small waves that ride on the body; or NULL */
    int stride;
    float per_span; /* one over two cells, in short sides */
} am_surface_row;

/* `rings` is NULL, or a grid of the surface's size with a valid border. */
AM_INLINE am_surface_row am_surface_row_at(const am_surface *surface, am_vec2 world,
                                           const am_grid *rings, int y)
{
    const am_grid *fields = surface->fields;

    return (am_surface_row){am_grid_row(&fields[AM_SURFACE_U], y),
                            am_grid_row(&fields[AM_SURFACE_GX], y),
                            am_grid_row(&fields[AM_SURFACE_GY], y),
                            rings ? am_grid_row(rings, y) : NULL,
                            fields->stride,
                            0.5f * (float)fields->height / world.y};
}

/* A slope of s adds s sqrt u to g, so rings tip the normal and leave the outline alone. */
AM_INLINE void am_surface_store(const am_surface_row *row, int x, am_vf u, am_vf gx, am_vf gy)
{
    if (row->rings && am_vany(u > 0)) {
        const float *height = row->rings + x;
        am_vf scale = am_vsqrt(am_vpositive(u)) * row->per_span;
        gx += scale * (am_vload(height + 1) - am_vload(height - 1));
        gy += scale * (am_vload(height + row->stride) - am_vload(height - row->stride));
    }
    am_vstore(row->u + x, u);
    am_vstore(row->gx + x, gx);
    am_vstore(row->gy + x, gy);
}

#endif
