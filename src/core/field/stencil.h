/* Reading a grid around a vector of cells, and between cells. For kernel files only. */
#ifndef AM_FIELD_STENCIL_H
#define AM_FIELD_STENCIL_H

#include "base/grid.h"
#include "base/simd.h"

/* The four neighbours, less four times the cell. */
AM_INLINE am_vf am_vlaplacian(const float *cell, int stride)
{
    return (am_vload(cell - 1) + am_vload(cell + 1)) +
           (am_vload(cell - stride) + am_vload(cell + stride)) - 4 * am_vload(cell);
}

/* The change from the cell `step` before to the one `step` after, per cell. */
AM_INLINE am_vf am_vslope(const float *cell, int step)
{
    return 0.5f * (am_vload(cell + step) - am_vload(cell - step));
}

/* The mean of a cell and those to its right, below it and between them. */
AM_INLINE am_vf am_vmean_of_four(const float *cell, int stride)
{
    return 0.25f * ((am_vload(cell) + am_vload(cell + 1)) +
                    (am_vload(cell + stride) + am_vload(cell + stride + 1)));
}

AM_INLINE am_vf am_vbilinear(am_vpair top, am_vpair bottom, am_vf rightward, am_vf downward)
{
    return am_vlerp(am_vlerp((am_vf)top.first, (am_vf)top.second, rightward),
                    am_vlerp((am_vf)bottom.first, (am_vf)bottom.second, rightward), downward);
}

/* Bilinear, with cell centres at whole numbers. Reaches one cell into the margin on every side, and
 * is clamped to that. */
AM_INLINE am_vf am_vsample_to_margin(const am_grid *grid, am_vf x, am_vf y)
{
    x = am_vclamp(x + 1, 0, (float)grid->width + 1);
    y = am_vclamp(y + 1, 0, (float)grid->height + 1);
    am_vf column = am_vfloat(am_vtruncate(x)), row = am_vfloat(am_vtruncate(y));
    am_vi index = am_vtruncate(row * (float)grid->stride + column);
    am_vpair top = am_vload_pairs(am_grid_row(grid, -1) - 1, index);
    am_vpair bottom = am_vload_pairs(grid->cells - 1, index);
    return am_vbilinear(top, bottom, x - column, y - row);
}

#endif
