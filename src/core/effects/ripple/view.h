/* Looking through the water at a picture, a row of a tile at a time. For kernel files only.
 *
 * One short loop finds where each pixel looks, in 16-bit words, and another fetches what is there.
 * Short loops keep more work in flight than a long one. */
#ifndef AM_RIPPLE_VIEW_H
#define AM_RIPPLE_VIEW_H

#include "base/pixels.h"
#include "effects/ripple/water_kernels.h"
#include "field/scan.h"

enum { FRACTION_MASK = (1 << AM_SHIFT_BITS) - 1 };

/* Where a vector of pixels looks, as am_vpixel_blend_four wants it. */
typedef struct aim {
    am_vi index;
    am_vw right, down;
} aim;

/* A lens over one tile. Positions are pairs of words, (x, y), in the picture's pixels. */
typedef struct view {
    am_scan fields;
    am_image picture;
    int left;
    am_vec2 step; /* for each pixel of the target */
    am_vw aberration;
    am_vw whole[AM_TILE_VECTORS], fraction[AM_TILE_VECTORS]; /* of each column's own x */
    aim red[AM_TILE_VECTORS], blue[AM_TILE_VECTORS];         /* red serves alone without fringes */
} view;

/* A target's pixel as a fixed-point position in the picture. */
AM_INLINE am_vi own_position(am_vf pixel, float step)
{
    return am_vtruncate(am_vpositive((pixel + 0.5f) * step - 0.5f) * (1 << AM_SHIFT_BITS) + 0.5f);
}

AM_INLINE void begin_view(view *lens, const am_lens *from, int fields, const am_tile *tile)
{
    am_scan_begin_words(&lens->fields, from->fields, fields, tile);
    lens->picture = *from->picture;
    lens->left = tile->left;
    lens->step = (am_vec2){(float)lens->picture.width / (float)tile->whole.width,
                           (float)lens->picture.height / (float)tile->whole.height};
    lens->aberration = am_vweight(am_vsplat(from->aberration));
    for (int i = 0; i < lens->fields.vectors; i++) {
        am_vi x = own_position(am_vramp(tile->left + i * AM_LANES), lens->step.x);
        lens->whole[i] = (am_vw)(x >> AM_SHIFT_BITS);
        lens->fraction[i] = (am_vw)(x & FRACTION_MASK);
    }
}

AM_INLINE aim aim_at(am_vw whole, am_vw shift, am_vw last, int stride)
{
    const uint16_t bias = AM_WORD_ZERO >> AM_SHIFT_BITS;
    am_vw place = am_vsubtract_saturating(whole + (shift >> AM_SHIFT_BITS), (am_vw){0} + bias);
    place -= am_vsubtract_saturating(place, last);
    am_vw fraction = (shift << (16 - AM_SHIFT_BITS)) & (am_vw)(place != last);
    return (aim){am_vwhole_times((am_vi)place, stride) + ((am_vi)place & 0xffff),
                 am_vfraction((am_vi)fraction) >> 10, am_vboth_high(fraction)};
}

AM_INLINE void aim_row(view *lens, int y, am_vw downward, bool fringed)
{
    const am_vi own_y = own_position(am_vsplat((float)y), lens->step.y);
    const am_vw whole_y = (am_vw)(own_y >> AM_SHIFT_BITS << 16),
                fraction_y = (am_vw)((own_y & FRACTION_MASK) << 16);
    const am_vw last =
        (am_vw)am_vsplat_bits((lens->picture.height - 1) << 16 | (lens->picture.width - 1));
    const am_vw aberration = lens->aberration,
                no_spread = am_vmultiply_high((am_vw){0} + AM_WORD_ZERO, aberration);
    for (int i = 0, count = lens->fields.vectors, stride = lens->picture.stride; i < count; i++) {
        am_vw shift = am_scan_words_at(&lens->fields, AM_OPTICS_SHIFT, i, downward);
        am_vw spread = fringed ? am_vmultiply_high(shift, aberration) - no_spread : (am_vw){0};
        am_vw whole = lens->whole[i] + whole_y;
        shift += lens->fraction[i] + fraction_y;
        lens->red[i] = aim_at(whole, shift - spread, last, stride);
        if (fringed) lens->blue[i] = aim_at(whole, shift + spread, last, stride);
    }
}

AM_INLINE am_vpixel fetch(am_image picture, const aim *at)
{
    return am_vpixel_blend_four(picture.pixels, picture.stride, &at->index, at->right, at->down);
}

/* A tile's rows are too short for the processor to see the next ones coming, so loops prefetch this
 * row, a little below their own. */
AM_INLINE const uint32_t *row_ahead(const am_image *image, int left, int y)
{
    return am_image_row(image, am_mini(y + 3, image->height - 1)) + left;
}

/* A row of a tile, which prefetches as it is walked along. */
typedef struct strip {
    uint32_t *pixels;
    const uint32_t *coming;
} strip;

AM_INLINE strip strip_of(const am_image *image, const am_tile *tile, int y)
{
    return (strip){am_image_row(image, y) + tile->left, row_ahead(image, tile->left, y)};
}

AM_INLINE uint32_t *strip_at(strip row, ptrdiff_t vector)
{
    __builtin_prefetch(row.coming + vector * AM_LANES);
    return row.pixels + vector * AM_LANES;
}

/* Fills a row of `colors`. Fringes take two samples, not three: green lies halfway between.
 *
 * Fetching is the loop with time to prefetch: the caller's `coming` row, and the picture a
 * little below and a tile to the right of where it is looking. */
AM_INLINE void refract_row(view *lens, int y, am_vw downward, bool fringed, const uint32_t *coming,
                           am_vpixel *colors)
{
    enum { NEXT_TILE = AM_TILE_WIDTH + 16, SECOND_LEVEL = 2 };
    const am_image picture = lens->picture;
    const int count = lens->fields.vectors;
    aim_row(lens, y, downward, fringed);
    for (int i = 0; i < count; i++) {
        const uint32_t *seen = picture.pixels + lens->red[i].index[0];
        __builtin_prefetch(coming + i * AM_LANES);
        __builtin_prefetch(seen + 3 * picture.stride);
        __builtin_prefetch(seen + NEXT_TILE, 0, SECOND_LEVEL);
        colors[i] = fetch(picture, &lens->red[i]);
    }
    for (int i = 0; fringed && i < count; i++) {
        am_vpixel blue = fetch(picture, &lens->blue[i]);
        colors[i].blue_red =
            (am_vw)(((am_vu)colors[i].blue_red & 0xffff0000) | ((am_vu)blue.blue_red & 0xffff));
        colors[i].green_alpha = am_vaverage_words(colors[i].green_alpha, blue.green_alpha);
    }
}

/* Whether the water over this tile is so flat that each pixel sees the one straight beneath it. */
AM_INLINE bool sees_straight_down(const am_lens *lens, const am_tile *tile)
{
    if (lens->picture->width != tile->whole.width || lens->picture->height != tile->whole.height)
        return false;
    const am_grid *shifts = &lens->fields[AM_OPTICS_SHIFT];
    const am_tile cells = am_tile_cells(tile, shifts);
    for (int y = cells.top; y < cells.bottom; y++) {
        am_vi moved = {0};
        for (int x = cells.left; x < cells.right; x += AM_LANES)
            moved |= (am_vramp(x) < (float)cells.right) &
                     (am_vload_bits(am_grid_row(shifts, y) + x) != AM_WORD_ZERO * 0x10001u);
        if (am_vany(moved)) return false;
    }
    return true;
}

#endif
