#include "field/inflate.h"

#include "field/blur.h"
#include "field/stretch.h"
#include "field/tile.h"

#define FIT_SIGMA 1.2f /* coarse cells over which the gain is fitted */

void am_inflate(const am_cpu *cpu, const am_inflation *inflation)
{
    const am_inflate_kernels *kernels = AM_KERNELS(am_inflate_kernels, cpu->simd);
    const am_grid *grids = inflation->scratch;
    const int rows = grids->height, grain = am_rows_per_band(grids) / 2;

    am_inflate_job job = {
        *inflation,
        .source = am_square(inflation->cell * (float)inflation->outline->height / (float)rows)};
    job.leak = job.source / am_square(inflation->flatness);
    job.slowest = job.leak / (4 + job.leak);
    job.sweeps = 2 * (int)ceilf(1.7f / sqrtf(job.slowest)); /* leaves about 2% of the error */

    am_stretch(cpu, &grids[AM_INFLATE_OUTLINE], inflation->outline);
    am_grid_extend(&grids[AM_INFLATE_OUTLINE]);
    am_parallel_for(cpu, rows, grain, kernels->set_up, &job);
    kernels->solve(&job);

    /* A least-squares fit in a moving window is one blurred product over another. */
    am_parallel_for(cpu, rows, grain, kernels->weigh, &job);
    am_blur(cpu, &grids[AM_INFLATE_GAIN], &grids[AM_INFLATE_PREVIOUS], FIT_SIGMA);
    am_blur(cpu, &grids[AM_INFLATE_FIT_WEIGHT], &grids[AM_INFLATE_SHARE], FIT_SIGMA);
    am_blur(cpu, &grids[AM_INFLATE_SHORE], &grids[AM_INFLATE_DRY], FIT_SIGMA);
    am_parallel_for(cpu, rows, grain, kernels->fit, &job);
    am_parallel_for(cpu, am_grid_tile_count(inflation->u), 1, kernels->finish, &job);
}
