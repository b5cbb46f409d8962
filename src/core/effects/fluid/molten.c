#include "effects/fluid/molten.h"

#include "field/blur.h"

enum { SURFACE_RESOLUTION = 256 };

bool am_molten_allocate(am_molten *molten, am_vec2 world)
{
    am_size size = am_size_for_world(world, SURFACE_RESOLUTION);
    return am_surface_allocate(&molten->surface, size) &&
           am_grids_allocate(molten->fine, 2, size) &&
           am_grids_allocate(molten->coarse, 2, am_size_halved(size));
}

void am_molten_free(am_molten *molten)
{
    am_surface_free(&molten->surface);
    am_grids_free(molten->fine, 2);
    am_grids_free(molten->coarse, 2);
}

void am_molten_pour(const am_molten *molten, const am_cpu *cpu, const am_image *dye, am_vec2 world)
{
    const am_molten_kernels *kernels = AM_KERNELS(am_molten_kernels, cpu->simd);
    const am_molten_job job = {molten, dye, world};
    const am_grid *fine = molten->fine, *coarse = molten->coarse,
                  *u = &molten->surface.fields[AM_SURFACE_U];
    const int tiles = am_grid_tile_count(u);
    am_parallel_for(cpu, tiles, 1, kernels->gather, &job);
    am_blur(cpu, &fine[1], &fine[0], 2);
    am_halve(cpu, &coarse[0], &fine[1]);
    am_blur(cpu, &coarse[1], &coarse[0], 3.4f);
    am_parallel_for(cpu, tiles, 1, kernels->swell, &job);
    am_blur(cpu, &fine[1], &fine[0], 3);
    am_blur(cpu, u, &fine[1], 3);
    am_grid_extend(u);
    am_parallel_for(cpu, u->height, am_rows_per_band(u), kernels->slope, &job);
    am_lap(cpu, "pour");
}
