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

/* The faster of g's rates of change across and down, for each short side. */
static void measure_bend(const am_shadow_job *job, int y)
{
    const am_grid *fields = job->surface->fields;
    const float *gx = am_grid_row(&fields[AM_SURFACE_GX], y),
                *gy = am_grid_row(&fields[AM_SURFACE_GY], y);
    const int up = y > 0 ? -fields->stride : 0, down = y < fields->height - 1 ? fields->stride : 0;
    const int width = fields->width;
    const float per_span = 0.5f / job->cell;
    float *bend = am_grid_row(&fields[AM_SURFACE_BEND], y);
    for (int x = 0; x < width; x += AM_LANES) {
        am_vf xx = am_vload(gx + x + 1) - am_vload(gx + x - 1),
              xy = am_vload(gx + x + down) - am_vload(gx + x + up);
        am_vf yy = am_vload(gy + x + down) - am_vload(gy + x + up);
        am_vf most = am_vmax(xx * xx, yy * yy) + xy * xy + 1e-20f;
        am_vstore(bend + x, most * am_vrsqrt(most) * per_span);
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
