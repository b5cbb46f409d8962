#include "field/wave_kernels.h"

#include "base/simd.h"

enum { CHUNK = 1024 }; /* columns stepped at a time, through a buffer on the stack */

typedef struct vector_sums {
    am_vf now, before, squared_rise;
} vector_sums;

/* The nine-point Laplacian is ([1 4 1] across times [1 4 1] down, less 36 in the middle) / 6. Its
 * error is the same in every direction, which keeps rings round. */
AM_INLINE void step_chunk(const am_wave_step_job *job, int y, int left, vector_sums *sums)
{
    const am_grid *grids = job->grids;
    const int count = am_mini(CHUNK, grids->width - left), down = grids->stride;
    const float *now = am_grid_row(&grids[AM_WAVE_NOW], y) + left;
    const float *before = am_grid_row(&grids[AM_WAVE_BEFORE], y) + left;
    const float of_now = (job->tension + job->friction) / 6, of_before = -job->friction / 6;

    _Alignas(32) float storage[CHUNK + 2 * AM_LANES];
    float *columns = storage + AM_LANES;
    for (int x = -AM_LANES; x < count + AM_LANES; x += AM_LANES) {
        am_vf a = am_vload(now + x - down) + 4 * am_vload(now + x) + am_vload(now + x + down);
        am_vf b =
            am_vload(before + x - down) + 4 * am_vload(before + x) + am_vload(before + x + down);
        am_vstore(columns + x, of_now * a + of_before * b);
    }

    const float inertia = job->inertia;
    float *next = am_grid_row(&grids[AM_WAVE_SPARE], y) + left;
    am_vf lanes_left = (float)count - am_vramp(0);
    for (int x = 0; x < count; x += AM_LANES) {
        am_vf here = am_vload(now + x), earlier = am_vload(before + x);
        am_vf around =
            am_vload(columns + x - 1) + 4 * am_vload(columns + x) + am_vload(columns + x + 1);
        am_vf pull = around - 36 * (of_now * here + of_before * earlier);
        am_vf height = here + (inertia * (here - earlier) + pull);
        am_vstore(next + x, height);
        if (!sums) continue;
        am_vi inside = lanes_left > 0;
        am_vf across = am_vload(now + x + 1) - here, below = am_vload(now + x + down) - here;
        sums->now += am_vkeep(inside, height);
        sums->before += am_vkeep(inside, here);
        sums->squared_rise += am_vkeep(inside, across * across + below * below);
        lanes_left -= AM_LANES;
    }
}

/* The border cell at `edge + outward`. To reflect, it mirrors the edge. To absorb, it takes on what
 * the edge was, at the pace of a wave that is leaving. */
AM_INLINE void set_border(const float *now, float *next, int edge, int outward, float outflow)
{
    next[edge + outward] =
        outflow > 0 ? am_lerp(now[edge + outward], now[edge], outflow) : next[edge];
}

static void set_borders(const am_wave_step_job *job, int y)
{
    const am_grid *grids = job->grids;
    const float *now = am_grid_row(&grids[AM_WAVE_NOW], y);
    float *next = am_grid_row(&grids[AM_WAVE_SPARE], y);
    set_border(now, next, 0, -1, job->outflow);
    set_border(now, next, grids->width - 1, 1, job->outflow);
    if (y > 0 && y < grids->height - 1) return;
    for (int x = -1; x <= grids->width; x++)
        set_border(now, next, x, y == 0 ? -grids->stride : grids->stride, job->outflow);
}

static void step_rows(const void *argument, int begin, int end)
{
    const am_wave_step_job *job = argument;
    vector_sums sums = {0};
    for (int y = begin; y < end; y++) {
        for (int left = 0; left < job->grids->width; left += CHUNK) {
            if (job->sums)
                step_chunk(job, y, left, &sums);
            else
                step_chunk(job, y, left, NULL);
        }
        set_borders(job, y);
    }
    if (job->sums)
        job->sums[begin / job->grain] =
            (am_wave_sums){am_vsum(sums.now), am_vsum(sums.before), am_vsum(sums.squared_rise)};
}

static void scale_rows(const void *argument, int begin, int end)
{
    const am_wave_scale_job job = *(const am_wave_scale_job *)argument;
    const int width = job.grids->width;
    for (int y = begin - 1; y < end - 1; y++) {
        float *now = am_grid_row(&job.grids[AM_WAVE_NOW], y),
              *before = am_grid_row(&job.grids[AM_WAVE_BEFORE], y);
        for (int x = -AM_LANES; x <= width; x += AM_LANES) {
            am_vf height = am_vload(now + x) - job.now_offset;
            am_vf change = height - (am_vload(before + x) - job.before_offset);
            am_vstore(now + x, job.gain * height);
            am_vstore(before + x, job.gain * (height - job.change_gain * change));
        }
    }
}

/* The shape of a dent of depth 1, at a distance in radii from its middle. */
AM_INLINE am_vf profile(am_vf distance, float rings)
{
    am_vf envelope = am_vpositive(1 - distance * distance);
    return envelope * envelope * am_vsin_turns(distance * (rings + 0.25f) - 0.25f);
}

/* One line's end fades out just as the next one's start fades in. Both are swept back like a bow.
 */
AM_INLINE am_vf groove(const am_wave_dent_job *job, am_vec2 heading, float length, am_vf x, am_vf y)
{
    am_vf aside = am_vabs(x * heading.y - y * heading.x) * (1 / job->dent.radius);
    am_vf along = x * heading.x + y * heading.y + 0.5f * job->dent.radius * aside * aside;
    am_vf share = am_vsmoothstep(-job->taper, job->taper, along) -
                  am_vsmoothstep(-job->taper, job->taper, along - length);
    return share * profile(aside, job->dent.rings);
}

static void dent_rows(const void *argument, int begin, int end)
{
    const am_wave_dent_job job = *(const am_wave_dent_job *)argument;
    const float length = am_distance(job.from, job.to);
    const am_vec2 heading = am_scale(am_sub(job.to, job.from), length > 0 ? 1 / length : 0);
    for (int row = job.top + begin; row < job.top + end; row++) {
        float *now = am_grid_row(&job.grids[AM_WAVE_NOW], row);
        float *before = am_grid_row(&job.grids[AM_WAVE_BEFORE], row);
        am_vf y = am_vsplat((float)row - job.from.y);
        for (int column = job.left; column < job.right; column += AM_LANES) {
            am_vf x = am_vramp(column) - job.from.x;
            am_vf shape = length > 0 ? groove(&job, heading, length, x, y)
                                     : profile(am_vsqrt(x * x + y * y) * (1 / job.dent.radius),
                                               job.dent.rings);
            am_vstore(now + column, am_vload(now + column) + job.dent.depth * shape);
            am_vstore(before + column, am_vload(before + column) + job.dent.depth * shape);
        }
    }
}

AM_DEFINE_KERNELS(am_wave_kernels) = {step_rows, scale_rows, dent_rows};
