#include "effects/fluid/dye.h"

static const am_size tile_size = {AM_DYE_TILE_WIDTH, AM_DYE_TILE_HEIGHT};

int am_dye_tile_count(const am_image *image)
{
    return am_tile_count_sized(image, tile_size);
}

am_tile am_dye_tile_at(const am_image *image, int index)
{
    return am_tile_at_sized(image, tile_size, index);
}

void am_dye_carry(const am_cpu *cpu, const am_carry_job *job)
{
    am_parallel_for(cpu, am_dye_tile_count(job->target), 1,
                    AM_KERNELS(am_dye_kernels, cpu->simd)->carry, job);
}
