#include "effects/fluid/dye.h"

int am_dye_tile_count(const am_image *image)
{
    return am_divide_up(image->width, AM_DYE_TILE_WIDTH) *
           am_divide_up(image->height, AM_DYE_TILE_HEIGHT);
}

am_tile am_dye_tile_at(const am_image *image, int index)
{
    const int width = image->width, height = image->height;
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
    am_parallel_for(cpu, am_dye_tile_count(job->target), 1,
                    AM_KERNELS(am_dye_kernels, cpu->simd)->carry, job);
}
