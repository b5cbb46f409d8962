#include "effects/fluid/dye.h"

int am_dye_tile_count(int width, int height)
{
    return am_divide_up(width, AM_DYE_TILE_WIDTH) * am_divide_up(height, AM_DYE_TILE_HEIGHT);
}

am_tile am_dye_tile_at(int width, int height, int index)
{
    int across = am_divide_up(width, AM_DYE_TILE_WIDTH);
    int left = index % across * AM_DYE_TILE_WIDTH, top = index / across * AM_DYE_TILE_HEIGHT;
    return (am_tile){left,
                     top,
                     am_mini(left + AM_DYE_TILE_WIDTH, width),
                     am_mini(top + AM_DYE_TILE_HEIGHT, height),
                     {width, height}};
}

void am_dye_carry(const am_cpu *cpu, const am_carry_job *job)
{
    am_parallel_for(cpu, am_dye_tile_count(job->target->width, job->target->height), 1,
                    AM_KERNELS(am_dye_kernels, cpu->simd)->carry, job);
}
