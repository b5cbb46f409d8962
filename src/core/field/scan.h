/* Reading a coarse grid at every pixel of a tile, bilinearly, for one blend a vector.
 *
 * The two grid rows around the current pixel row are kept stretched to pixel width. They change
 * only when the scan passes a grid row. For kernel files only. */
#ifndef AM_FIELD_SCAN_H
#define AM_FIELD_SCAN_H

#include "base/grid.h"
#include "base/words.h"
#include "field/tile.h"

enum { AM_SCAN_FIELDS = 5, AM_TILE_VECTORS = AM_TILE_WIDTH / AM_LANES };

typedef struct am_scan {
    am_vi column[AM_TILE_VECTORS];
    am_vf rightward[AM_TILE_VECTORS];
    am_vf rows[AM_SCAN_FIELDS][2][AM_TILE_VECTORS]; /* an even grid row and an odd one */
    const am_grid *grids;
    int fields, vectors;
    float rows_per_pixel;
    bool enlarging, words;
    int row;
} am_scan;

/* `grids` are `fields` grids of one size, which cover the same area as the tile's image. */
AM_INLINE void am_scan_begin(am_scan *scan, const am_grid *grids, int fields, const am_tile *tile)
{
    scan->grids = grids;
    scan->fields = fields;
    scan->vectors = am_divide_up(tile->right - tile->left, AM_LANES);
    scan->rows_per_pixel = (float)grids->height / (float)tile->whole.height;
    scan->row = -2;
    scan->words = false;
    float columns_per_pixel = (float)grids->width / (float)tile->whole.width;
    scan->enlarging = grids->width <= tile->whole.width;
    for (int i = 0; i < scan->vectors; i++) {
        am_vf x = (am_vramp(tile->left + i * AM_LANES) + 0.5f) * columns_per_pixel - 0.5f;
        x = am_vclamp(x, 0, (float)grids->width - 1);
        scan->column[i] = am_vtruncate(x);
        scan->rightward[i] = x - am_vfloat(scan->column[i]);
    }
}

/* The same, for grids that keep two 16-bit words in each cell. Read with am_scan_words_at. */
AM_INLINE void am_scan_begin_words(am_scan *scan, const am_grid *grids, int fields,
                                   const am_tile *tile)
{
    am_scan_begin(scan, grids, fields, tile);
    scan->words = true;
    for (int i = 0; i < scan->vectors; i++)
        scan->rightward[i] = (am_vf)am_vfraction(am_vtruncate(scan->rightward[i] * 65535));
}

/* Also asks for a row below, which is wanted soon. */
AM_INLINE am_vpair am_scan_load(const float *row, int stride, const am_vi *column, bool enlarging)
{
    __builtin_prefetch(row + 2 * stride + (*column)[0]);
    return enlarging ? am_vload_close_pairs(row, column) : am_vload_pairs_at(row, column);
}

/* The cells to each side of the tile's `vector`th vector of pixels, in one row of a grid of the
 * scan's size. */
AM_INLINE am_vpair am_scan_pairs(const am_scan *scan, const float *row, int vector)
{
    return am_scan_load(row, scan->grids->stride, &scan->column[vector], scan->enlarging);
}

/* That row's value at those pixels. */
AM_INLINE am_vf am_scan_stretch(const am_scan *scan, const float *row, int vector)
{
    am_vpair pair = am_scan_pairs(scan, row, vector);
    return am_vlerp((am_vf)pair.first, (am_vf)pair.second, scan->rightward[vector]);
}

AM_INLINE void am_scan_stretch_row(am_scan *scan, int row, bool words, bool enlarging)
{
    const int stride = scan->grids->stride;
    const ptrdiff_t start = (ptrdiff_t)am_mini(row, scan->grids->height - 1) * stride;
    for (int field = 0, vectors = scan->vectors; field < scan->fields; field++) {
        const float *cells = scan->grids[field].cells + start;
        am_vf *stretched = scan->rows[field][row & 1];
        for (int i = 0; i < vectors; i++) {
            am_vpair pair = am_scan_load(cells, stride, &scan->column[i], enlarging);
            stretched[i] =
                words ? (am_vf)am_vmix_words((am_vw)pair.first, (am_vw)pair.second,
                                             (am_vw)scan->rightward[i])
                      : am_vlerp((am_vf)pair.first, (am_vf)pair.second, scan->rightward[i]);
        }
    }
}

/* Stretches grid row `row` into the place of the one two above it. Constant arguments keep the
 * tests out of the loop. */
static inline void am_scan_push_row(am_scan *scan, int row)
{
    if (!scan->enlarging)
        am_scan_stretch_row(scan, row, scan->words, false);
    else if (scan->words)
        am_scan_stretch_row(scan, row, true, true);
    else
        am_scan_stretch_row(scan, row, false, true);
}

/* Moves down to pixel row `y`, and returns the weight to pass to am_scan_at. */
AM_INLINE am_vf am_scan_row(am_scan *scan, int y)
{
    float at = am_clamp(((float)y + 0.5f) * scan->rows_per_pixel - 0.5f, 0,
                        (float)scan->grids->height - 1);
    int row = (int)at;
    if (row != scan->row) {
        bool next = row == scan->row + 1;
        scan->row = row;
        if (!next) am_scan_push_row(scan, row);
        am_scan_push_row(scan, row + 1);
    }
    return am_vsplat(row & 1 ? (float)(row + 1) - at : at - (float)row);
}

/* A field at the tile's `vector`th vector of pixels in the current row. */
AM_INLINE am_vf am_scan_at(const am_scan *scan, int field, int vector, am_vf downward)
{
    return am_vlerp(scan->rows[field][0][vector], scan->rows[field][1][vector], downward);
}

/* `downward` is am_vweight of what am_scan_row returned. */
AM_INLINE am_vw am_scan_words_at(const am_scan *scan, int field, int vector, am_vw downward)
{
    return am_vmix_words((am_vw)scan->rows[field][0][vector], (am_vw)scan->rows[field][1][vector],
                         downward);
}

#endif
