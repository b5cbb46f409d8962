#include "field/inflate.h"

#include "field/scan.h"

#include <string.h>

static float *scratch_row(const am_inflate_job *job, int grid, int y)
{
    return am_grid_row(&job->inflation.scratch[grid], y);
}

/* A neighbour's part of the diagonal: 1, or more if the outline cuts the way to it short. */
AM_INLINE am_vf coupling(am_vf per_here, am_vf there)
{
    return 1 - am_vmin(there, am_vsplat(0)) * per_here;
}

static void set_up(const void *argument, int begin, int end)
{
    const am_inflate_job *job = argument;
    const int width = job->inflation.scratch->width, stride = job->inflation.scratch->stride;
    for (int y = begin; y < end; y++) {
        const float *outline = scratch_row(job, AM_INFLATE_OUTLINE, y);
        float *share = scratch_row(job, AM_INFLATE_SHARE, y);
        for (int x = 0; x < width; x += AM_LANES) {
            const float *at = outline + x;
            am_vf here = am_vload(at), per_here = 1 / am_vmax(here, am_vsplat(1e-6f));
            am_vf diagonal = job->leak + coupling(per_here, am_vload(at - 1)) +
                             coupling(per_here, am_vload(at + 1)) +
                             coupling(per_here, am_vload(at - stride)) +
                             coupling(per_here, am_vload(at + stride));
            am_vstore(share + x, am_vkeep((here > 0) & (am_vramp(x) < (float)width), 1 / diagonal));
        }
        size_t bytes = am_round_up(width, AM_GRID_MARGIN) * sizeof(float);
        memset(scratch_row(job, AM_INFLATE_SOLUTION, y), 0, bytes);
        memset(scratch_row(job, AM_INFLATE_PREVIOUS, y), 0, bytes);
    }
}

/* A run of cells in one row, with liquid in each of its vectors. */
typedef struct run {
    int begin, end; /* offsets from cell (0, 0) */
} run;

enum { MAX_RUNS = 2048 };

static int find_runs(const am_grid *share, run runs[MAX_RUNS])
{
    int count = 0;
    for (int y = 0; y < share->height; y++) {
        /* Each row to come is sure of one run; when short, a run bridges the gaps in its row. */
        for (int at = y * share->stride, end = at + share->width, first = count; at < end;
             at += AM_LANES) {
            if (!am_vany(am_vload(share->cells + at) > 0)) continue;
            bool joins = count > first &&
                         (runs[count - 1].end == at || MAX_RUNS - count < share->height - y);
            if (!joins) runs[count++].begin = at;
            runs[count - 1].end = at + AM_LANES;
        }
    }
    return count;
}

/* Jacobi's iteration with Chebyshev's acceleration. It treats every direction and every alignment
 * with the grid alike, so what error is left does not flicker as the liquid moves. The grid is
 * small enough that one core's cache beats two cores' waiting for each other. */
static void solve(const am_inflate_job *job)
{
    const am_grid *shares = &job->inflation.scratch[AM_INFLATE_SHARE];
    const int stride = shares->stride;
    const float *share = shares->cells, source = job->source,
                radius_squared = am_square(1 - job->slowest);
    float *now = scratch_row(job, AM_INFLATE_SOLUTION, 0),
          *next = scratch_row(job, AM_INFLATE_PREVIOUS, 0);
    run runs[MAX_RUNS];
    const int count = find_runs(shares, runs);

    float boost = 1;
    for (int sweep = 0; sweep < job->sweeps; sweep++) {
        for (const run *span = runs; span < runs + count; span++) {
            for (int at = span->begin; at < span->end; at += AM_LANES) {
                am_vf around = (am_vload(now + at - 1) + am_vload(now + at + 1)) +
                               (am_vload(now + at - stride) + am_vload(now + at + stride));
                am_vstore(next + at,
                          am_vlerp(am_vload(next + at), (around + source) * am_vload(share + at),
                                   am_vsplat(boost)));
            }
        }
        boost = 1 / (1 - radius_squared * (sweep == 0 ? 0.5f : 0.25f * boost));
        float *newest = next;
        next = now;
        now = newest;
    }
}

/* The two products of the fit, into grids that the solver has finished with. Cells count for less
 * the deeper they lie, since it is the rim that the gain must suit. */
static void weigh(const void *argument, int begin, int end)
{
    const am_inflate_job *job = argument;
    for (int y = begin; y < end; y++) {
        const float *outline = scratch_row(job, AM_INFLATE_OUTLINE, y),
                    *u = scratch_row(job, AM_INFLATE_SOLUTION, y);
        float *product = scratch_row(job, AM_INFLATE_PREVIOUS, y),
              *square = scratch_row(job, AM_INFLATE_SHARE, y);
        float *dry = scratch_row(job, AM_INFLATE_DRY, y);
        for (int x = 0, width = job->inflation.scratch->width; x < width; x += AM_LANES) {
            am_vf inside = am_vpositive(am_vload(outline + x)), shallow = am_vpositive(1 - inside);
            am_vf weight = inside * (shallow * shallow + 0.002f);
            am_vstore(product + x, weight * am_vload(u + x));
            am_vstore(square + x, weight * inside);
            am_vstore(dry + x, am_vclamp(0.25f - am_vload(outline + x), 0, 1));
        }
    }
}

/* The fitted form at the rim and outside, and the solution within. The outline function alone
 * cannot tell the rim from liquid that is stretched thin, so there must be a shore nearby too. */
AM_INLINE am_vf blend(am_vf outline, am_vf shore, am_vf gain, am_vf solution)
{
    am_vf at_rim = am_vsmoothstep(0.75f, 0.1f, outline) * am_vsmoothstep(0.01f, 0.12f, shore);
    return am_vlerp(solution, gain * outline, at_rim);
}

static void fit(const void *argument, int begin, int end)
{
    const am_inflate_job *job = argument;
    const float doubt = 1e-4f, bead_gain = job->inflation.bead_gain;
    for (int y = begin; y < end; y++) {
        const float *outline = scratch_row(job, AM_INFLATE_OUTLINE, y),
                    *weight = scratch_row(job, AM_INFLATE_FIT_WEIGHT, y);
        float *gains = scratch_row(job, AM_INFLATE_GAIN, y),
              *u = scratch_row(job, AM_INFLATE_SOLUTION, y);
        for (int x = 0, width = job->inflation.scratch->width; x < width; x += AM_LANES) {
            am_vf gain = (am_vload(gains + x) + doubt * bead_gain) / (am_vload(weight + x) + doubt),
                  here = am_vload(outline + x);
            am_vstore(gains + x, gain);
            am_vstore(u + x, am_vselect(here > 0, am_vload(u + x), gain * here));
        }
    }
}

static void finish(const void *argument, int begin, int end)
{
    const am_inflation *inflation = &((const am_inflate_job *)argument)->inflation;
    for (int index = begin; index < end; index++) {
        am_tile tile = am_grid_tile_at(inflation->u, index);
        am_scan coarse;
        am_scan_begin(&coarse, inflation->scratch, 3, &tile);
        for (int y = tile.top; y < tile.bottom; y++) {
            am_vf down = am_scan_row(&coarse, y);
            const float *outline = am_grid_row(inflation->outline, y);
            float *u = am_grid_row(inflation->u, y);
            for (int i = 0, x = tile.left; x < tile.right; i++, x += AM_LANES)
                am_vstore(u + x, blend(am_vload(outline + x),
                                       am_scan_at(&coarse, AM_INFLATE_SHORE, i, down),
                                       am_scan_at(&coarse, AM_INFLATE_GAIN, i, down),
                                       am_scan_at(&coarse, AM_INFLATE_SOLUTION, i, down)));
        }
    }
}

AM_DEFINE_KERNELS(am_inflate_kernels) = {set_up, weigh, fit, solve, finish};
