/* Reading the dye at every pixel of a tile, bilinearly: field/scan.h for cells of two words. For
 * kernel files only. */
#ifndef AM_FLUID_STRETCH_H
#define AM_FLUID_STRETCH_H

#include "base/words.h"
#include "effects/fluid/dye.h"
#include "field/scan.h"

typedef struct am_stretch {
    am_vi column[AM_TILE_VECTORS];
    am_vw rightward[AM_TILE_VECTORS];
    am_vw rows[2][AM_TILE_VECTORS]; /* an even and an odd row of the dye, at the tile's width */
    int held[2];                    /* which those are */
    const am_image *dye;
    int vectors;
    float rows_per_pixel;
    bool enlarging;
} am_stretch;

/* One row of pixels, between two of the dye. */
typedef struct am_stretched_row {
    const am_vw *top, *bottom;
    am_vw downward;
} am_stretched_row;

/* `tile` may reach outside its picture, where the edge is repeated. */
AM_INLINE void am_stretch_begin(am_stretch *stretch, const am_image *dye, const am_tile *tile)
{
    stretch->held[0] = stretch->held[1] = -1;
    stretch->dye = dye;
    stretch->vectors = am_divide_up(tile->right - tile->left, AM_LANES);
    stretch->rows_per_pixel = (float)dye->height / (float)tile->whole.height;
    stretch->enlarging = dye->width < tile->whole.width;
    float columns_per_pixel = (float)dye->width / (float)tile->whole.width;
    for (int i = 0; i < stretch->vectors; i++) {
        am_vf x = (am_vramp(tile->left + i * AM_LANES) + 0.5f) * columns_per_pixel - 0.5f;
        am_vi fixed = am_vtruncate(65536 * am_vclamp(x, 0, (float)dye->width - 1));
        stretch->column[i] = fixed >> 16;
        stretch->rightward[i] = am_vfraction(fixed);
    }
}

AM_INLINE const am_vw *am_stretch_fetch(am_stretch *stretch, int y)
{
    am_vw *row = stretch->rows[y % 2];
    if (stretch->held[y % 2] == y) return row;
    stretch->held[y % 2] = y;
    const uint32_t *cells = am_image_row(stretch->dye, y);
    const uint32_t *later =
        am_image_row(stretch->dye, am_mini(y + AM_DYE_FORESIGHT, stretch->dye->height));
    const bool enlarging = stretch->enlarging;
    for (int i = 0, vectors = stretch->vectors; i < vectors; i++) {
        const am_vi *column = &stretch->column[i];
        if (enlarging) __builtin_prefetch(later + (*column)[0]);
        am_vpair pair = enlarging ? am_vload_close_pairs((const float *)cells, column)
                                  : am_vload_pairs_at(cells, column);
        row[i] = am_vmix_words((am_vw)pair.first, (am_vw)pair.second, stretch->rightward[i]);
    }
    return row;
}

AM_INLINE am_stretched_row am_stretch_row(am_stretch *stretch, int y)
{
    float at = am_clamp(((float)y + 0.5f) * stretch->rows_per_pixel - 0.5f, 0,
                        (float)stretch->dye->height - 1);
    int fixed = (int)(65536 * at);
    const am_vw *top = am_stretch_fetch(stretch, fixed >> 16),
                *bottom = am_stretch_fetch(stretch, (fixed >> 16) + 1);
    return (am_stretched_row){top, bottom, (am_vw){0} + (uint16_t)fixed};
}

/* The dye at the tile's `vector`th vector of pixels. */
AM_INLINE am_vw am_stretch_at(am_stretched_row row, int vector)
{
    return am_vmix_words(row.top[vector], row.bottom[vector], row.downward);
}

#endif
