#include "effects/ripple/optics_kernels.h"

#include "base/words.h"

/* Toward the sun, across the picture. */
#define SUN_X (-0.6f)
#define SUN_Y (-0.8f)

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

/* One row of heights. */
typedef struct contour {
    const float *heights;
    int width, down;
    float per_two_cells;
} contour;

AM_INLINE contour contour_at(const am_waterline *surface, int y)
{
    const am_grid *grid = surface->heights;
    return (contour){am_grid_row(grid, y), grid->width, grid->stride,
                     (float)grid->height / surface->world.y / 2};
}

AM_INLINE vslope slope_at(contour row, int x)
{
    const float *here = row.heights + x;
    return (vslope){row.per_two_cells * (am_vload(here + 1) - am_vload(here - 1)),
                    row.per_two_cells * (am_vload(here + row.down) - am_vload(here - row.down))};
}

static void slope_rows(const void *argument, int begin, int end)
{
    const am_optics_job *job = argument;
    for (int y = begin; y < end; y++) {
        const contour row = contour_at(job->surface, y);
        float *slope_x = am_grid_row(&job->fields[0], y),
              *slope_y = am_grid_row(&job->fields[1], y);
        for (int x = 0; x < row.width; x += AM_LANES) {
            vslope slope = add_swell(slope_at(row, x), &job->surface->swell, x, y);
            am_vstore(slope_x + x, slope.x);
            am_vstore(slope_y + x, slope.y);
        }
    }
}

AM_INLINE am_vf signed_words(am_vf low, am_vf high, float most)
{
    const float zero = AM_WORD_ZERO + 0.5f;
    return (am_vf)am_vwords(am_vclamp(low, -most, most) + zero,
                            am_vclamp(high, -most, most) + zero);
}

/* A shift from `from` that would pass 0 or `size` is turned back there, as by a mirror. */
AM_INLINE am_vf folded(am_vf shift, am_vf from, float size)
{
    return am_vmin(am_vmax(shift, -2 * from - shift), 2 * (size - from) - shift);
}

static void shift_rows(const void *argument, int begin, int end)
{
    const am_optics_job job = *(const am_optics_job *)argument;
    const am_vec2 size = {(float)(job.refraction.picture.width << AM_SHIFT_BITS),
                          (float)(job.refraction.picture.height << AM_SHIFT_BITS)};
    const am_vec2 cell = {size.x / (float)job.fields->width, size.y / (float)job.fields->height};
    const am_vec2 turn = am_scale(am_direction(job.refraction.twist * AM_PI / 2),
                                  job.refraction.reach * am_min(size.x, size.y));
    const float most = 32000 / (1 + job.refraction.aberration);
    for (int y = begin; y < end; y++) {
        const contour row = contour_at(job.surface, y);
        const am_vf from_y = am_vsplat(((float)y + 0.5f) * cell.y);
        am_vf from_x = (am_vramp(0) + 0.5f) * cell.x;
        float *shifts = am_grid_row(job.fields, y);
        for (int x = 0; x < row.width; x += AM_LANES) {
            vslope slope = slope_at(row, x);
            am_vf across = turn.x * slope.x - turn.y * slope.y,
                  down = turn.y * slope.x + turn.x * slope.y;
            am_vstore(shifts + x, signed_words(folded(across, from_x, size.x),
                                               folded(down, from_y, size.y), most));
            from_x += AM_LANES * cell.x;
        }
    }
}

/* What the surface does to the colour beneath it: scales it, then veils it with white. */
typedef struct shading {
    am_vf gain, veil;
} shading;

/* Faint ripples must still show, so the response to slope is steep at first and then levels off. A
 * second, weaker patch of sky picks out the waves that run toward the sun. */
AM_INLINE shading shade(vslope slope, float specular, float ink)
{
    am_vf steepness = slope.x * slope.x + slope.y * slope.y, easing = am_vrsqrt(steepness + 0.05f);
    am_vf relief = (-SUN_X * slope.x - SUN_Y * slope.y) * easing,
          tilt = steepness * easing * easing;
    am_vf facing = am_vpositive(relief),
          sky = 0.78f * facing + 0.78f * am_vpositive((SUN_X * slope.y - SUN_Y * slope.x) * easing);
    return (shading){1 + specular * (0.38f * relief - 0.22f * facing) - ink * tilt,
                     specular * sky * (0.14f + 0.13f * sky)};
}

/* Sunlight has no bound at a focus, so it too is eased toward a limit. */
AM_INLINE shading add_caustics(shading surface, am_vf sunlight, float strength)
{
    am_vf excess = sunlight - 1, focus = strength * excess * am_vrsqrt(excess * excess + 14);
    return (shading){surface.gain * (1 + focus), surface.veil + 0.2f * focus * am_vpositive(focus)};
}

static void light_rows(const void *argument, int begin, int end)
{
    const am_optics_job *job = argument;
    const am_lighting light = job->lighting;
    const float half_a_level = 128;
    for (int y = begin; y < end; y++) {
        const contour row = contour_at(job->surface, y);
        const float *sunlight = am_grid_row(light.sunlight, y);
        float *lights = am_grid_row(&job->fields[AM_OPTICS_LIGHT], y);
        for (int x = 0; x < row.width; x += AM_LANES) {
            vslope slope = slope_at(row, x);
            shading lit = shade(slope, light.specular, light.ink);
            if (light.caustics > 0) lit = add_caustics(lit, am_vload(sunlight + x), light.caustics);

            am_vstore(lights + x,
                      (am_vf)am_vwords(am_vclamp(lit.gain * (32768 - 32768 * lit.veil), 0, 65535),
                                       lit.veil * 65280 + half_a_level));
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
    const contour heights = contour_at(job->surface, y);
    const float reach = job->reach, softness = am_square(reach / job->depth);
    for (int i = 0; i < count; i += AM_LANES) {
        vslope slope = add_swell(slope_at(heights, left + i), &job->surface->swell, left + i, y);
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

AM_DEFINE_KERNELS(am_optics_kernels) = {slope_rows, shift_rows, light_rows, photon_bands};
