#include "field/blur.h"

#include "base/simd.h"

enum { CHUNK = 1024 }; /* columns blurred at a time, in a buffer on the stack */

/* Blurs down the columns into `buffer`, then along it. */
AM_INLINE void blur_chunk(const am_blur_job *job, int y, int left, int radius)
{
    const am_grid *source = job->source;
    const int count = am_mini(CHUNK, source->width - left);
    const float *above[AM_MAX_BLUR_RADIUS + 1], *below[AM_MAX_BLUR_RADIUS + 1];
    am_vf weights[AM_MAX_BLUR_RADIUS + 1];
    for (int i = 0; i <= radius; i++) {
        above[i] = am_grid_row(source, am_maxi(y - i, 0)) + left;
        below[i] = am_grid_row(source, am_mini(y + i, source->height - 1)) + left;
        weights[i] = am_vsplat(job->weights[i]);
    }

    _Alignas(32) float storage[CHUNK + 3 * AM_GRID_MARGIN];
    float *buffer = storage + AM_GRID_MARGIN;
    for (int x = -AM_GRID_MARGIN; x < count + AM_GRID_MARGIN; x += AM_LANES) {
        am_vf sum = weights[0] * am_vload(above[0] + x);
        for (int i = 1; i <= radius; i++)
            sum += weights[i] * (am_vload(above[i] + x) + am_vload(below[i] + x));
        am_vstore(buffer + x, sum);
    }
    int last = source->width - 1 - left;
    for (int i = 1; i <= radius; i++) {
        if (left == 0) buffer[-i] = buffer[0];
        if (last + i < count + radius) buffer[last + i] = buffer[last];
    }

    float *row = am_grid_row(job->target, y) + left;
    for (int x = 0; x < count; x += AM_LANES) {
        am_vf sum = weights[0] * am_vload(buffer + x);
        for (int i = 1; i <= radius; i++)
            sum += weights[i] * (am_vload(buffer + x - i) + am_vload(buffer + x + i));
        am_vstore(row + x, sum);
    }
}

static void blur_rows(const void *argument, int begin, int end)
{
    const am_blur_job *job = argument;
    for (int y = begin; y < end; y++) {
        for (int left = 0; left < job->source->width; left += CHUNK) {
            /* A constant radius unrolls the taps. Weights past the true radius are zero. */
            if (job->radius <= 2)
                blur_chunk(job, y, left, 2);
            else if (job->radius <= 3)
                blur_chunk(job, y, left, 3);
            else if (job->radius <= 5)
                blur_chunk(job, y, left, 5);
            else
                blur_chunk(job, y, left, AM_MAX_BLUR_RADIUS);
        }
    }
}

static void halve_rows(const void *argument, int begin, int end)
{
    const am_blur_job *job = argument;
    for (int y = begin; y < end; y++) {
        const float *upper = am_grid_row(job->source, 2 * y),
                    *lower = am_grid_row(job->source, am_mini(2 * y + 1, job->source->height - 1));
        float *row = am_grid_row(job->target, y);
        for (int x = 0; x < job->target->width; x += AM_LANES) {
            am_vpair top = am_vload_alternate(upper + 2 * x),
                     bottom = am_vload_alternate(lower + 2 * x);
            am_vstore(row + x, 0.25f * ((am_vf)top.first + (am_vf)top.second + (am_vf)bottom.first +
                                        (am_vf)bottom.second));
        }
        const int last = job->source->width - 1;
        if (last % 2 == 0) row[last / 2] = 0.5f * (upper[last] + lower[last]);
    }
}

AM_DEFINE_KERNELS(am_blur_kernels) = {blur_rows, halve_rows};
