#include "field/multigrid.h"

#include "field/stencil.h"

/* Two Jacobi sweeps with Chebyshev's weights leave at most 22% of any narrow error. Unlike
 * Gauss-Seidel they fill whole vectors, and favour no direction. */
#define FIRST_WEIGHT 0.5617f
#define SECOND_WEIGHT 1.3895f

AM_INLINE am_vf residual(const float *solution, int stride, const float *source)
{
    return am_vload(source) - am_vlaplacian(solution, stride);
}

static void sweep(const am_grid *next, const am_grid *solution, const am_grid *source, float weight)
{
    for (int y = 0; y < next->height; y++) {
        const float *before = am_grid_row(solution, y), *wanted = am_grid_row(source, y);
        float *after = am_grid_row(next, y);
        for (int x = 0; x < next->width; x += AM_LANES)
            am_vstore(after + x,
                      am_vload(before + x) -
                          weight / 4 * residual(before + x, solution->stride, wanted + x));
    }
    am_grid_extend(next);
}

static void sweep_from_zero(const am_grid *next, const am_grid *source, float weight)
{
    for (int y = 0; y < next->height; y++) {
        const float *wanted = am_grid_row(source, y);
        float *after = am_grid_row(next, y);
        for (int x = 0; x < next->width; x += AM_LANES)
            am_vstore(after + x, -weight / 4 * am_vload(wanted + x));
    }
    am_grid_extend(next);
}

static void relax(const am_grid *level, bool from_zero)
{
    const am_grid *solution = &level[AM_MULTIGRID_SOLUTION], *source = &level[AM_MULTIGRID_SOURCE],
                  *spare = &level[AM_MULTIGRID_SPARE];
    if (from_zero)
        sweep_from_zero(spare, source, FIRST_WEIGHT);
    else
        sweep(spare, solution, source, FIRST_WEIGHT);
    sweep(solution, spare, source, SECOND_WEIGHT);
}

/* A coarse cell's source is the sum of the residuals in its fine cells: four, or fewer along an odd
 * side, so that the total stays zero. */
static void restrict_residual(const am_grid *coarse, const am_grid *level)
{
    const am_grid *solution = &level[AM_MULTIGRID_SOLUTION], *source = &level[AM_MULTIGRID_SOURCE];
    const int width = source->width, stride = source->stride;
    /* A single row or column cannot be halved, so it stands for two. */
    const float gain = width == 1 || source->height == 1 ? 2 : 1;
    float *sums = level[AM_MULTIGRID_SPARE].cells;
    for (int y = 0; y < coarse->height; y++) {
        const float *found = am_grid_row(solution, 2 * y), *wanted = am_grid_row(source, 2 * y);
        const float lower = 2 * y + 1 < source->height ? 1 : 0;
        for (int x = 0; x < width; x += AM_LANES)
            am_vstore(sums + x,
                      residual(found + x, stride, wanted + x) +
                          lower * residual(found + stride + x, stride, wanted + stride + x));
        sums[width] = 0;
        float *row = am_grid_row(coarse, y);
        for (int x = 0; x < coarse->width; x += AM_LANES) {
            am_vpair pair = am_vload_alternate(sums + 2 * x);
            am_vstore(row + x, gain * ((am_vf)pair.first + (am_vf)pair.second));
        }
    }
}

/* A fine cell lies a quarter of the way from its own coarse cell to the next. */
AM_INLINE am_vf quarter_way(am_vf own, am_vf next)
{
    return 0.75f * own + 0.25f * next;
}

static void add_correction(const am_grid *fine, const am_grid *coarse)
{
    for (int y = 0; y < fine->height; y++) {
        const float *own = am_grid_row(coarse, y / 2),
                    *next = am_grid_row(coarse, y / 2 + (y % 2 ? 1 : -1));
        float *row = am_grid_row(fine, y);
        for (int x = 0; x < coarse->width; x += AM_LANES) {
            am_vf left = quarter_way(am_vload(own + x - 1), am_vload(next + x - 1));
            am_vf middle = quarter_way(am_vload(own + x), am_vload(next + x));
            am_vf right = quarter_way(am_vload(own + x + 1), am_vload(next + x + 1));
            am_vpair cells = am_vinterleave(quarter_way(middle, left), quarter_way(middle, right));
            am_vstore(row + 2 * x, am_vload(row + 2 * x) + (am_vf)cells.first);
            am_vstore(row + 2 * x + AM_LANES,
                      am_vload(row + 2 * x + AM_LANES) + (am_vf)cells.second);
        }
        /* What spills into the margin would otherwise add up for ever. */
        am_vstore(row + fine->width, am_vsplat(0));
    }
    am_grid_extend(fine);
}

static void cycle(const am_multigrid *multigrid, int level, bool from_zero)
{
    const am_grid *fine = multigrid->levels[level];
    relax(fine, from_zero);
    if (level + 1 < multigrid->depth) {
        const am_grid *coarse = multigrid->levels[level + 1];
        restrict_residual(&coarse[AM_MULTIGRID_SOURCE], fine);
        cycle(multigrid, level + 1, true);
        add_correction(&fine[AM_MULTIGRID_SOLUTION], &coarse[AM_MULTIGRID_SOLUTION]);
    }
    relax(fine, false);
}

AM_DEFINE_KERNELS(am_multigrid_kernels) = {cycle};
