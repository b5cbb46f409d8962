/* The ball as a surface: a sphere whose radius in each direction is stretched by w = 1 + f m, where
 * m is the rim's wobble at that angle and f fades it out toward the centre, where it would kink. */
#include "effects/chrome/ball_kernels.h"

#include "shade/surface_rows.h"

typedef struct wobble {
    am_vf value, slope; /* the slope is by angle */
} wobble;

/* Each harmonic's angle comes from turning the last one by (cosine, sine). */
AM_INLINE wobble wobble_at(const am_ball_job *job, am_vf cosine, am_vf sine)
{
    wobble sum = {0};
    am_vf x = cosine, y = sine;
#pragma GCC unroll 8
    for (int k = 2; k < AM_JELLY_HARMONICS; k++) {
        am_vf turned = x * cosine - y * sine;
        y = x * sine + y * cosine;
        x = turned;
        sum.value += job->harmonics[k].x * x + job->harmonics[k].y * y;
        sum.slope += (float)k * job->harmonics[k].y * x - (float)k * job->harmonics[k].x * y;
    }
    return sum;
}

static void shape_rows(const void *argument, int begin, int end)
{
    const am_ball_job copy = *(const am_ball_job *)argument, *job = &copy;
    const am_grid *fields = job->surface->fields;
    const float radius = job->radius, step = job->world.x / (float)fields->width / radius;
    const float left = 0.5f * step - job->centre.x / radius, full = 0.85f; /* where f reaches 1 */

    for (int y = begin; y < end; y++) {
        float py =
            (((float)y + 0.5f) * job->world.y / (float)fields->height - job->centre.y) / radius;
        am_surface_row row = am_surface_row_at(job->surface, job->world, job->rings, y);
        for (int x = 0, width = fields->width; x < width; x += AM_LANES) {
            am_vf px = am_vramp(x) * step + left, spread = px * px + py * py + 1e-12f;
            am_vf squared = spread, outward = am_vsplat(1), around = {0};
            if (am_vany(spread < job->reach * job->reach)) {
                am_vf out = am_vsqrt(spread), per_out = 1 / out;
                wobble m = wobble_at(job, px * per_out, py * per_out);
                am_vf t = am_vmin(out * (1 / full), am_vsplat(1));
                am_vf fade = t * t * (3 - 2 * t), fade_slope = t * (1 - t) * (6 / full);
                am_vf per_w = 1 / am_vmax(1 + fade * m.value, am_vsplat(0.15f));
                squared = spread * per_w * per_w;
                outward = per_w * per_w * (1 - out * fade_slope * m.value * per_w);
                around = per_w * per_w * per_w * fade * m.slope;
            }
            am_surface_store(&row, x, (1 - squared) * (radius * radius / 4),
                             (outward * px + around * py) * (-radius / 2),
                             (outward * py - around * px) * (-radius / 2));
        }
    }
}

AM_DEFINE_KERNELS(am_ball_kernels) = {shape_rows};
