#include "effects/ripple/optics_kernels.h"

#include "base/simd.h"

enum { CHUNK = 256 }; /* rays aimed at a time */

typedef struct vslope {
    am_vf x, y;
} vslope;

AM_INLINE vslope add_swell(vslope slope, const am_swell *swell, int x, int y)
{
    const am_vf columns = am_vramp(x);
    for (const struct am_swell_wave *wave = swell->waves; wave < swell->waves + swell->count;
         wave++) {
        am_vf rise =
            am_vsin_turns(columns * wave->turns.x + ((float)y * wave->turns.y + wave->phase));
        slope.x += rise * wave->slope.x;
        slope.y += rise * wave->slope.y;
    }
    return slope;
}

static void slope_rows(const void *argument, int begin, int end)
{
    const am_slope_job *job = argument;
    const int width = job->heights->width, down = job->heights->stride;
    const float scale = job->cells_per_unit / 2;
    for (int y = begin; y < end; y++) {
        const float *heights = am_grid_row(job->heights, y);
        float *slope_x = am_grid_row(&job->slopes[0], y),
              *slope_y = am_grid_row(&job->slopes[1], y);
        for (int x = 0; x < width; x += AM_LANES) {
            vslope slope = {scale * (am_vload(heights + x + 1) - am_vload(heights + x - 1)),
                            scale * (am_vload(heights + x + down) - am_vload(heights + x - down))};
            slope = add_swell(slope, job->swell, x, y);
            am_vstore(slope_x + x, slope.x);
            am_vstore(slope_y + x, slope.y);
        }
    }
}

/* Where rays land: a cell, and the shares of the four cells from it rightward and downward. */
typedef struct landings {
    uint32_t cell[CHUNK];
    float upper[2 * CHUNK], lower[2 * CHUNK];
} landings;

/* Moves `from` by a share of `reach`, or of the way to the edge if that is nearer. */
AM_INLINE am_vf land(am_vf from, am_vf share, float reach, float last)
{
    return am_vclamp(from + share * am_vmin(am_vmin(from, last - from) + 0.5f, am_vsplat(reach)), 0,
                     last);
}

static void aim_rays(const am_photon_job *job, int left, int count, int y, landings *rays)
{
    const am_grid light = *job->light;
    const float *slope_x = am_grid_row(&job->slopes[0], y) + left,
                *slope_y = am_grid_row(&job->slopes[1], y) + left;
    const float reach = job->reach, softness = am_square(reach / job->depth);
    for (int i = 0; i < count; i += AM_LANES) {
        vslope slope = add_swell((vslope){am_vload(slope_x + i), am_vload(slope_y + i)}, job->swell,
                                 left + i, y);
        am_vf easing = 1 / am_vsqrt(softness + slope.x * slope.x + slope.y * slope.y);
        am_vf to_x = land(am_vramp(left + i), am_vclamp(slope.x * easing, -1, 1), reach,
                          (float)light.width - 1);
        am_vf to_y = land(am_vsplat((float)y), am_vclamp(slope.y * easing, -1, 1), reach,
                          (float)light.height - 1);
        am_vi column = am_vtruncate(to_x), row = am_vtruncate(to_y);
        am_vf right = to_x - am_vfloat(column), below = to_y - am_vfloat(row);
        am_vstore_bits(rays->cell + i, (am_vu)(row * light.stride + column));
        am_vstore_alternate(rays->upper + 2 * i, (1 - below) * (1 - right), (1 - below) * right);
        am_vstore_alternate(rays->lower + 2 * i, below * (1 - right), below * right);
    }
}

AM_INLINE void add_pair(float *cells, const float *shares)
{
    typedef float pair __attribute__((vector_size(8), aligned(4)));
    *(pair *)cells += *(const pair *)shares;
}

/* Neighbouring rays land on overlapping cells, and would each wait for the last one's store, so
 * they are taken in a stride. */
static void gather_rays(const am_grid *light, const landings *rays, int count)
{
    const int apart = 8, down = light->stride;
    float *cells = light->cells;
    for (int first = 0; first < apart; first++) {
        for (int i = first; i < count; i += apart) {
            add_pair(cells + rays->cell[i], rays->upper + 2 * i);
            add_pair(cells + rays->cell[i] + down, rays->lower + 2 * i);
        }
    }
}

static void photon_bands(const void *argument, int begin, int end)
{
    const am_photon_job *job = argument;
    landings rays = {0};
    for (int item = begin; item < end; item++) {
        int top = (job->first_band + 2 * item) * job->band_rows,
            bottom = am_mini(top + job->band_rows, job->light->height);
        for (int y = top; y < bottom; y++) {
            for (int left = 0; left < job->light->width; left += CHUNK) {
                int count = am_mini(CHUNK, job->light->width - left);
                aim_rays(job, left, count, y, &rays);
                gather_rays(job->light, &rays, count);
            }
        }
    }
}

AM_DEFINE_KERNELS(am_optics_kernels) = {slope_rows, photon_bands};
