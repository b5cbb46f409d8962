/* Reading the dye at every pixel of a tile. For kernel files only. */
#ifndef AM_FLUID_DYE_SCAN_H
#define AM_FLUID_DYE_SCAN_H

#include "base/pixels.h"
#include "effects/fluid/dye.h"
#include "field/scan.h"

typedef struct am_dye_scan {
    am_grid cells; /* the dye, seen as a grid of words */
    am_scan scan;
} am_dye_scan;

/* `tile` may reach outside its picture, where the edge is repeated. */
AM_INLINE void am_dye_scan_begin(am_dye_scan *self, const am_image *dye, const am_tile *tile)
{
    self->cells = (am_grid){(float *)dye->pixels, dye->width, dye->height, dye->stride};
    am_scan_begin_words(&self->scan, &self->cells, 1, tile);
}

/* Moves down to pixel row `y`, and returns the weight to pass to am_dye_scan_at. */
AM_INLINE am_vw am_dye_scan_row(am_dye_scan *self, int y)
{
    return am_vweight(am_scan_row(&self->scan, y));
}

AM_INLINE am_vw am_dye_scan_at(const am_dye_scan *self, int vector, am_vw downward)
{
    return am_scan_words_at(&self->scan, 0, vector, downward);
}

#endif
