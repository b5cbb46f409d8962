#include "shade/shadow.h"

#include "base/simd.h"

/* How much of each cell of row `y` the body covers. */
static void measure_cover(const am_shadow_job *job, int y, float *cover)
{
    const am_grid *fields = job->surface->fields;
    const float *u = am_grid_row(&fields[AM_SURFACE_U], y);
    const float *gx = am_grid_row(&fields[AM_SURFACE_GX], y),
                *gy = am_grid_row(&fields[AM_SURFACE_GY], y);
    const float per_cell = 1 / job->cell;
    for (int x = 0, width = fields->width; x < width; x += AM_LANES) {
        am_vf slope_x = am_vload(gx + x), slope_y = am_vload(gy + x);
        am_vf inside = am_vload(u + x) * am_vrsqrt(slope_x * slope_x + slope_y * slope_y + 1e-20f);
        am_vstore(cover + x, am_vclamp(0.5f + inside * per_cell, 0, 1));
    }
}

/* The square of the rate at which the normal's x and y change along one axis, times the squared
 * length of (g, sqrt u). `dgx` and `dgy` are g's rates of change, and `du` is u's. */
AM_INLINE am_vf turning(am_vf gx, am_vf gy, am_vf dgx, am_vf dgy, am_vf du,
                        am_vf per_length_squared)
{
    am_vf growth = (gx * dgx + gy * dgy + 0.5f * du) * per_length_squared;
    am_vf x = dgx - growth * gx, y = dgy - growth * gy;
    return x * x + y * y;
}

/* How far the normal moves over a short side, along whichever axis it moves faster. */
static void measure_bend(const am_shadow_job *job, int y)
{
    const am_grid *fields = job->surface->fields;
    const float *us = am_grid_row(&fields[AM_SURFACE_U], y);
    const float *gxs = am_grid_row(&fields[AM_SURFACE_GX], y),
                *gys = am_grid_row(&fields[AM_SURFACE_GY], y);
    const int up = y > 0 ? -fields->stride : 0, down = y < fields->height - 1 ? fields->stride : 0;
    const int width = fields->width;
    const float per_span = 0.5f / job->cell, fringe = am_square(3 * job->cell);
    float *bend = am_grid_row(&fields[AM_SURFACE_BEND], y);
    for (int x = 0; x < width; x += AM_LANES) {
        am_vf u = am_vload(us + x), gx = am_vload(gxs + x), gy = am_vload(gys + x),
              steepness = gx * gx + gy * gy;
        if (!am_vany(u * am_vabs(u) > -fringe * steepness)) {
            am_vstore(bend + x, am_vsplat(0));
            continue;
        }
        am_vf per_length = am_vrsqrt(steepness + am_vmax(u, am_vsplat(1e-12f))),
              squared = per_length * per_length;
        am_vf xx = (am_vload(gxs + x + 1) - am_vload(gxs + x - 1)) * per_span;
        am_vf xy = (am_vload(gxs + x + down) - am_vload(gxs + x + up)) * per_span;
        am_vf yy = (am_vload(gys + x + down) - am_vload(gys + x + up)) * per_span;
        am_vf most =
            am_vmax(turning(gx, gy, xx, xy, gx, squared), turning(gx, gy, xy, yy, gy, squared)) +
            1e-20f;
        am_vstore(bend + x, am_vmin(most * am_vrsqrt(most) * per_length, am_vsplat(per_span)));
    }
    bend[0] = bend[1]; /* these two read the margin */
    bend[width - 1] = bend[width - 2];
}

static void survey(const void *argument, int begin, int end)
{
    const am_shadow_job *job = argument;
    for (int y = begin; y < end; y++) {
        measure_cover(job, am_maxi(y - job->drop, 0), am_grid_row(&job->surface->cover, y));
        measure_bend(job, y);
    }
}

static void darken(const void *argument, int begin, int end)
{
    const am_shadow_job *job = argument;
    const am_grid *darkness = &job->surface->quarter[0], *wide = &job->surface->quarter[1];
    for (int y = begin; y < end; y++) {
        const float *shadow = am_grid_row(wide, am_maxi(y - job->drop, 0));
        /* The pool of light lies a little above the centre. */
        float from_top = ((float)y + 0.5f) / (float)wide->height - 0.44f;
        for (int x = 0; x < wide->width; x += AM_LANES) {
            am_vf from_left = (am_vramp(x) + 0.5f) / (float)wide->width - 0.5f;
            am_vf spread = from_left * from_left + from_top * from_top;
            am_vf lit =
                (1 - 0.55f * job->depth * am_vload(shadow + x)) /
                (1 + 3.2f * job->vignette * job->vignette * spread + job->vignette * spread);
            am_vstore(am_grid_row(darkness, y) + x, am_vclamp(1 - lit, 0, 1));
        }
    }
}

AM_DEFINE_KERNELS(am_shadow_kernels) = {survey, darken};
