#include "field/stretch.h"

#include "field/tile.h"

void am_stretch(const am_cpu *cpu, const am_grid *target, const am_grid *source)
{
    am_parallel_for(cpu, am_grid_tile_count(target), 1,
                    AM_KERNELS(am_stretch_kernels, cpu->simd)->tiles,
                    &(am_stretch_job){target, source});
}
