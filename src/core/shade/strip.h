/* Drawing the pixel rows that lie between two rows of a coarse grid, by stepping from one to the
 * other. For kernel files only. */
#ifndef AM_SHADE_STRIP_H
#define AM_SHADE_STRIP_H

#include "base/pixels.h"
#include "field/tile.h"

typedef struct am_strip {
    int row;           /* the grid row above; -1 before the first */
    int top, height;   /* pixel rows */
    float start, step; /* shares of the way from one grid row to the next */
    am_vw start_weight, step_weight;
} am_strip;

/* The strip that begins at pixel row `top`, cut off at `tallest` rows and at the tile's end. */
AM_INLINE am_strip am_strip_from(int top, int tallest, const am_tile *tile, const am_grid *grid)
{
    /* Whole numbers, so that rounding cannot put a pixel row in the wrong strip. */
    const int step = 2 * grid->height, span = 2 * tile->whole.height;
    const int at = top * step + (step + span) / 2, into = at % span;
    am_strip strip = {.row = at / span - 1,
                      .top = top,
                      .start = (float)into / (float)span,
                      .step = am_min((float)step / (float)span, 1)};
    strip.height = am_mini(am_divide_up(span - into, step), am_mini(tallest, tile->bottom - top));
    strip.start_weight = am_vweight(am_vsplat(strip.start));
    strip.step_weight = am_vweight(am_vsplat(strip.step));
    return strip;
}

typedef struct am_ramp {
    am_vf value, step;
} am_ramp;

AM_INLINE am_ramp am_ramp_between(am_vf upper, am_vf lower, const am_strip *strip)
{
    return (am_ramp){upper + (lower - upper) * strip->start, (lower - upper) * strip->step};
}

AM_INLINE am_vf am_ramp_next(am_ramp *ramp)
{
    am_vf value = ramp->value;
    ramp->value += ramp->step;
    return value;
}

typedef struct am_pixel_ramp {
    am_vpixel value, step;
} am_pixel_ramp;

/* Rounded toward no change, so that steps never pass their end and wrap round. */
AM_INLINE am_vw am_share_of_change(am_vw from, am_vw to, am_vw weight)
{
    return am_vmultiply_high(am_vsubtract_saturating(to, from), weight) -
           am_vmultiply_high(am_vsubtract_saturating(from, to), weight);
}

AM_INLINE am_pixel_ramp am_pixel_ramp_between(am_vpixel upper, am_vpixel lower,
                                              const am_strip *strip)
{
    return (am_pixel_ramp){
        {upper.blue_red + am_share_of_change(upper.blue_red, lower.blue_red, strip->start_weight),
         upper.green_alpha +
             am_share_of_change(upper.green_alpha, lower.green_alpha, strip->start_weight)},
        {am_share_of_change(upper.blue_red, lower.blue_red, strip->step_weight),
         am_share_of_change(upper.green_alpha, lower.green_alpha, strip->step_weight)}};
}

AM_INLINE am_vpixel am_pixel_ramp_next(am_pixel_ramp *ramp)
{
    am_vpixel value = ramp->value;
    ramp->value = (am_vpixel){value.blue_red + ramp->step.blue_red,
                              value.green_alpha + ramp->step.green_alpha};
    return value;
}

/* Writes dithered pixels down a column of vectors. */
typedef struct am_pen {
    uint32_t *pixels;
    ptrdiff_t stride;
    am_vw dither_phase;
} am_pen;

AM_INLINE am_pen am_pen_at(const am_image *target, int x, int y)
{
    return (am_pen){am_image_row(target, y) + x, target->stride, am_vdither_phase(x, y)};
}

AM_INLINE am_pen am_pen_moved_right(am_pen pen, int vectors)
{
    return (am_pen){pen.pixels + vectors * AM_LANES, pen.stride,
                    pen.dither_phase + (uint16_t)(AM_DITHER_X * AM_LANES * vectors)};
}

AM_INLINE void am_pen_put(am_pen *pen, am_vpixel pixel)
{
    __builtin_prefetch(pen->pixels + AM_TILE_WIDTH, 1); /* the next tile */
    am_vstore_bits(pen->pixels, am_vpixel_pack(pixel, pen->dither_phase >> 8));
    pen->pixels += pen->stride;
    pen->dither_phase += (uint16_t)AM_DITHER_Y;
}

#endif
