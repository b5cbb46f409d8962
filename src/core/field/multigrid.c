#include "field/multigrid.h"

bool am_multigrid_allocate(am_multigrid *multigrid, am_size size)
{
    while (multigrid->depth < AM_MULTIGRID_LEVELS) {
        if (!am_grids_allocate(multigrid->levels[multigrid->depth++], AM_MULTIGRID_GRIDS, size)) {
            am_multigrid_free(multigrid);
            return false;
        }
        if (size.width <= 2 && size.height <= 2) break;
        size = am_size_halved(size);
    }
    return true;
}

void am_multigrid_free(am_multigrid *multigrid)
{
    while (multigrid->depth > 0)
        am_grids_free(multigrid->levels[--multigrid->depth], AM_MULTIGRID_GRIDS);
}

const am_grid *am_multigrid_solve(const am_multigrid *multigrid, am_simd simd, int cycles)
{
    for (int i = 0; i < cycles; i++)
        AM_KERNELS(am_multigrid_kernels, simd)->cycle(multigrid, 0, i == 0);
    return &multigrid->levels[0][AM_MULTIGRID_SOLUTION];
}
