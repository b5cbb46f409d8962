/* Cutting an image into tiles: small enough that their working rows stay in the first-level cache,
 * and that an empty one can be skipped. Tiles are numbered in reading order. */
#ifndef AM_FIELD_TILE_H
#define AM_FIELD_TILE_H

#include "amalgam/image.h"
#include "base/grid.h"

enum { AM_TILE_WIDTH = 128, AM_TILE_HEIGHT = 40 };

typedef struct am_tile {
    int left, top, right, bottom; /* right and bottom lie just outside */
    am_size whole;                /* the image that it is part of */
} am_tile;

static inline int am_tile_count_sized(const am_image *image, am_size tile)
{
    return am_divide_up(image->width, tile.width) * am_divide_up(image->height, tile.height);
}

static inline am_tile am_tile_at_sized(const am_image *image, am_size tile, int index)
{
    int across = am_divide_up(image->width, tile.width);
    int left = index % across * tile.width, top = index / across * tile.height;
    return (am_tile){left,
                     top,
                     am_mini(left + tile.width, image->width),
                     am_mini(top + tile.height, image->height),
                     {image->width, image->height}};
}

/* These are for tiles of the usual size. */
static inline int am_tiles_across(const am_image *image)
{
    return am_divide_up(image->width, AM_TILE_WIDTH);
}
static inline int am_tile_count(const am_image *image)
{
    return am_tile_count_sized(image, (am_size){AM_TILE_WIDTH, AM_TILE_HEIGHT});
}
static inline am_tile am_tile_at(const am_image *image, int index)
{
    return am_tile_at_sized(image, (am_size){AM_TILE_WIDTH, AM_TILE_HEIGHT}, index);
}

/* A grid is cut up in the same way, for reading a coarser one at each of its cells. */
static inline int am_grid_tile_count(const am_grid *grid)
{
    return am_tile_count(&(am_image){.width = grid->width, .height = grid->height});
}

static inline am_tile am_grid_tile_at(const am_grid *grid, int index)
{
    return am_tile_at(&(am_image){.width = grid->width, .height = grid->height}, index);
}

/* The cells of `grid` that bilinear sampling can read from within `tile`. */
static inline am_tile am_tile_cells(const am_tile *tile, const am_grid *grid)
{
    float across = (float)grid->width / (float)tile->whole.width;
    float down = (float)grid->height / (float)tile->whole.height;
    return (am_tile){(int)am_max((float)tile->left * across - 0.5f, 0),
                     (int)am_max((float)tile->top * down - 0.5f, 0),
                     am_mini((int)((float)tile->right * across + 1.5f), grid->width),
                     am_mini((int)((float)tile->bottom * down + 1.5f), grid->height),
                     {grid->width, grid->height}};
}

#endif
