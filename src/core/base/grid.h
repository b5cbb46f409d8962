/* A rectangle of floats, with a margin so that stencils and whole vectors need no special cases.
 *
 * A grid that stands for the world covers it exactly: cell (x, y) is centred on
 * ((x + 0.5) / width, (y + 0.5) / height) of it. */
#ifndef AM_BASE_GRID_H
#define AM_BASE_GRID_H

#include "base/maths.h"

#include <stdbool.h>
#include <stddef.h>

/* Spare rows above and below, and spare columns either side of a row rounded up to whole vectors.
 * The margin starts as zero. Kernels that write whole vectors spill into it on the right. */
enum { AM_GRID_MARGIN_ROWS = 2, AM_GRID_MARGIN = 8 };

typedef struct am_size {
    int width, height;
} am_size;

typedef struct am_grid {
    float *cells; /* cell (0, 0) */
    int width, height;
    int stride; /* cells from one row to the next; the same for all grids of one width */
} am_grid;

static inline float *am_grid_row(const am_grid *grid, int y)
{
    return grid->cells + (ptrdiff_t)y * grid->stride;
}

static inline bool am_grid_has_size(const am_grid *grid, am_size size)
{
    return grid->width == size.width && grid->height == size.height;
}

/* Rows to a band, so that a band of a simple pass is worth handing to another thread. */
static inline int am_rows_per_band(const am_grid *grid)
{
    return am_maxi(4, 8192 / grid->width);
}

static inline void am_grids_swap(am_grid *a, am_grid *b)
{
    am_grid first = *a;
    *a = *b;
    *b = first;
}

/* Rounded up. */
static inline am_size am_size_halved(am_size size)
{
    return (am_size){(size.width + 1) / 2, (size.height + 1) / 2};
}

/* Square cells over `world`, `resolution` of them across its short side. A world longer than four
 * to one gets bigger cells instead of more. */
am_size am_size_for_world(am_vec2 world, int resolution);

/* Makes `count` zeroed grids, or none if memory runs out. */
bool am_grids_allocate(am_grid *grids, int count, am_size size);
void am_grids_free(am_grid *grids, int count); /* accepts zeroed grids, and leaves them so */

/* Frees `grids`, and moves `fresh` ones into their place. */
void am_grids_replace(am_grid *grids, const am_grid *fresh, int count);

void am_grid_clear(const am_grid *grid); /* the margin too */
/* Copies each outermost cell into the one beyond it. */
void am_grid_extend(const am_grid *grid);
/* Bilinear, with cell centres at whole numbers, and clamped to the grid. */
float am_grid_sample(const am_grid *grid, float x, float y);

#endif
