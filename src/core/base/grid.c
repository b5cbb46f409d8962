#include "base/grid.h"

#include "base/memory.h"

#include <string.h>

am_size am_size_for_world(am_vec2 world, int resolution)
{
    const float longest = 4;
    float cells_per_unit = (float)resolution * sqrtf(am_min(1, longest / (world.x * world.y)));
    return (am_size){am_maxi(4, (int)lroundf(world.x * cells_per_unit)),
                     am_maxi(4, (int)lroundf(world.y * cells_per_unit))};
}

static size_t cells_with_margin(const am_grid *grid)
{
    return (size_t)grid->stride * (grid->height + 2 * AM_GRID_MARGIN_ROWS);
}

static int cells_before_first(const am_grid *grid)
{
    return AM_GRID_MARGIN_ROWS * grid->stride + AM_GRID_MARGIN;
}

bool am_grids_allocate(am_grid *grids, int count, am_size size)
{
    int stride = am_round_up(size.width, AM_GRID_MARGIN) + 2 * AM_GRID_MARGIN;
    for (int i = 0; i < count; i++) {
        am_grid grid = {NULL, size.width, size.height, stride};
        float *block = am_allocate(cells_with_margin(&grid), sizeof *block);
        if (!block) {
            am_grids_free(grids, i);
            return false;
        }
        grid.cells = block + cells_before_first(&grid);
        grids[i] = grid;
    }
    return true;
}

void am_grids_free(am_grid *grids, int count)
{
    for (am_grid *grid = grids; grid < grids + count; grid++) {
        if (grid->cells) am_free(grid->cells - cells_before_first(grid));
        *grid = (am_grid){0};
    }
}

void am_grids_replace(am_grid *grids, const am_grid *fresh, int count)
{
    am_grids_free(grids, count);
    memcpy(grids, fresh, count * sizeof *grids);
}

void am_grid_clear(const am_grid *grid)
{
    memset(grid->cells - cells_before_first(grid), 0, cells_with_margin(grid) * sizeof(float));
}

void am_grid_extend(const am_grid *grid)
{
    for (int y = 0; y < grid->height; y++) {
        float *row = am_grid_row(grid, y);
        row[-1] = row[0];
        row[grid->width] = row[grid->width - 1];
    }
    size_t bytes = (grid->width + 2) * sizeof(float);
    memcpy(am_grid_row(grid, -1) - 1, am_grid_row(grid, 0) - 1, bytes);
    memcpy(am_grid_row(grid, grid->height) - 1, am_grid_row(grid, grid->height - 1) - 1, bytes);
}

float am_grid_sample(const am_grid *grid, float x, float y)
{
    x = am_clamp(x, 0, (float)grid->width - 1);
    y = am_clamp(y, 0, (float)grid->height - 1);
    int column = (int)x, row = (int)y;
    const float *top = am_grid_row(grid, row) + column, *bottom = top + grid->stride;
    float right = x - (float)column;
    return am_lerp(am_lerp(top[0], top[1], right), am_lerp(bottom[0], bottom[1], right),
                   y - (float)row);
}
