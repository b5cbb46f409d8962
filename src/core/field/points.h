/* Between points and grids: reading a grid at a vector of points, and adding points into one. Both
 * use the same bilinear weights, so a point exerts no force on itself. For kernel files only. */
#ifndef AM_FIELD_POINTS_H
#define AM_FIELD_POINTS_H

#include "field/stencil.h"

/* Where points fall, in any grid of one size. */
typedef struct am_vplace {
    am_vi cell; /* the upper left of the four around each point */
    am_vf rightward, downward;
} am_vplace;

/* (x, y) is in the world that the grid covers, and is clamped to it. */
AM_INLINE am_vplace am_vplace_in(const am_grid *grid, am_vec2 world, am_vf x, am_vf y)
{
    x = am_vclamp(x * ((float)grid->width / world.x) - 0.5f, 0, (float)grid->width - 1);
    y = am_vclamp(y * ((float)grid->height / world.y) - 0.5f, 0, (float)grid->height - 1);
    am_vi column = am_vtruncate(x), row = am_vtruncate(y);
    return (am_vplace){row * grid->stride + column, x - am_vfloat(column), y - am_vfloat(row)};
}

AM_INLINE am_vf am_vread(const am_grid *grid, am_vplace at)
{
    am_vpair top = am_vload_pairs(grid->cells, at.cell),
             bottom = am_vload_pairs(grid->cells + grid->stride, at.cell);
    return am_vbilinear(top, bottom, at.rightward, at.downward);
}

/* Adds the amounts of the first `lanes` points, each shared among its four cells. */
AM_INLINE void am_vspread(const am_grid *grid, am_vplace at, am_vf amount, int lanes)
{
    am_vf lower = amount * at.downward, upper = amount - lower;
    am_vf upper_right = upper * at.rightward, lower_right = lower * at.rightward;
    am_vf shares[4] = {upper - upper_right, upper_right, lower - lower_right, lower_right};
    for (int lane = 0, stride = grid->stride; lane < lanes; lane++) {
        float *cell = grid->cells + at.cell[lane];
        cell[0] += shares[0][lane];
        cell[1] += shares[1][lane];
        cell[stride] += shares[2][lane];
        cell[stride + 1] += shares[3][lane];
    }
}

#endif
