#include "effects/fluid/luminous.h"

enum { LIGHT_RESOLUTION = 160 };

bool am_luminous_allocate(am_luminous *luminous, am_vec2 world)
{
    am_size size = am_size_for_world(world, LIGHT_RESOLUTION);
    return am_bloom_allocate(&luminous->blooms[0], size) &&
           am_bloom_allocate(&luminous->blooms[1], size) &&
           am_grids_allocate(luminous->glow, 2, am_size_halved(size));
}

void am_luminous_free(am_luminous *luminous)
{
    for (int ink = 0; ink < 2; ink++)
        am_bloom_free(&luminous->blooms[ink]);
    am_grids_free(luminous->glow, 2);
}

static void spread_light(const void *argument, int begin, int end)
{
    const am_luminous_job *job = argument;
    for (int ink = begin; ink < end; ink++)
        am_bloom_spread(&job->luminous->blooms[ink], job->simd, 1.8f * job->bloom,
                        1.2f * job->sunrays, &job->luminous->glow[ink]);
}

void am_luminous_draw(const am_cpu *cpu, const am_luminous_job *job)
{
    const am_luminous_kernels *kernels = AM_KERNELS(am_luminous_kernels, cpu->simd);
    const am_grid *light = &job->luminous->blooms[0].light;
    am_parallel_for(cpu, am_grid_tile_count(light), 1, kernels->gather_light, job);
    am_parallel_for(cpu, 2, 1, spread_light, job);
    am_lap(cpu, "bloom");
    am_parallel_for(cpu, am_dye_tile_count(job->target), 2, kernels->shade, job);
    am_lap(cpu, "shade");
}
