/* Vectors of pixels, blended in 16-bit words.
 *
 * A word holds a channel as 8.8 fixed point, so one vector operation does two channels of every
 * lane, and the fraction survives until it is dithered away. */
#ifndef AM_BASE_PIXELS_H
#define AM_BASE_PIXELS_H

#include "amalgam/image.h"
#include "base/words.h"

typedef struct am_vpixel {
    am_vw blue_red, green_alpha;
} am_vpixel;

AM_INLINE am_vpixel am_vpixel_unpack(am_vu argb)
{
    return (am_vpixel){(am_vw)argb << 8, (am_vw)argb & 0xff00};
}

/* `dither` is from 0 to 255 in each word; 128 rounds to the nearest. */
AM_INLINE am_vu am_vpixel_pack(am_vpixel pixel, am_vw dither)
{
    return (am_vu)(am_vadd_saturating(pixel.blue_red, dither) >> 8 |
                   (am_vadd_saturating(pixel.green_alpha, dither) & 0xff00));
}

/* One value, from 0 to 65535, in both words of each lane. */
AM_INLINE am_vw am_vboth_words(am_vi value)
{
    return (am_vw)((am_vu)value | (am_vu)value << 16);
}

/* A fraction from 0 to 1, as a weight for am_vpixel_scale and am_vpixel_mix. */
AM_INLINE am_vw am_vweight(am_vf fraction)
{
    return am_vboth_words(am_vtruncate(fraction * 65535));
}

/* From channels between 0 and 1. */
AM_INLINE am_vpixel am_vpixel_from(am_vf red, am_vf green, am_vf blue, am_vf alpha)
{
    const float full = 255 * 256;
    return (am_vpixel){
        (am_vw)((am_vu)am_vtruncate(blue * full) | (am_vu)am_vtruncate(red * full) << 16),
        (am_vw)((am_vu)am_vtruncate(green * full) | (am_vu)am_vtruncate(alpha * full) << 16)};
}

AM_INLINE am_vpixel am_vpixel_scale(am_vpixel pixel, am_vw weight)
{
    return (am_vpixel){am_vmultiply_high(pixel.blue_red, weight),
                       am_vmultiply_high(pixel.green_alpha, weight)};
}

AM_INLINE am_vpixel am_vpixel_add(am_vpixel a, am_vpixel b)
{
    return (am_vpixel){am_vadd_saturating(a.blue_red, b.blue_red),
                       am_vadd_saturating(a.green_alpha, b.green_alpha)};
}

/* Exact where `from` and `to` are equal. */
AM_INLINE am_vpixel am_vpixel_mix(am_vpixel from, am_vpixel to, am_vw weight)
{
    return (am_vpixel){am_vmix_words(from.blue_red, to.blue_red, weight),
                       am_vmix_words(from.green_alpha, to.green_alpha, weight)};
}

/* Blends the two by two pixels from each index. `right` is from 0 to 255; `down` is a weight. */
AM_INLINE am_vpixel am_vpixel_blend_four(const uint32_t *pixels, int stride, const am_vi *index,
                                         am_vw right, am_vw down)
{
    am_vw left = 256 - right;
    am_vpixel rows[2];
#pragma GCC unroll 2
    for (int row = 0; row < 2; row++) {
        const uint32_t *start = pixels + row * stride;
        __asm__("" : "+r"(start)); /* or the stride is added to each index in turn */
        am_vpair pair = am_vload_pairs_at(start, index);
        am_vw first = (am_vw)pair.first, second = (am_vw)pair.second;
        rows[row] = (am_vpixel){(first & 255) * left + (second & 255) * right,
                                (first >> 8) * left + (second >> 8) * right};
    }
    return am_vpixel_mix(rows[0], rows[1], down);
}

/* Bilinear sampling at (x, y), where pixel centres are whole numbers. The caller keeps x within
 * [0, width - 1) and y within [0, height - 1). */
AM_INLINE am_vpixel am_vpixel_sample(const uint32_t *pixels, int stride, am_vf x, am_vf y)
{
    am_vi fixed_x = am_vtruncate(x * 256), fixed_y = am_vtruncate(y * 256);
    am_vi index = (fixed_y >> 8) * stride + (fixed_x >> 8);
    __asm__("" : "+m"(index)); /* as in am_vload_pairs */
    return am_vpixel_blend_four(pixels, stride, &index, am_vboth_words(fixed_x & 255),
                                am_vboth_words(fixed_y) << 8);
}

/* Ordered noise for the pixels from (x, y) rightwards: the R2 sequence, which is
 * even at every scale and shows no grid. */
enum { AM_DITHER_X = 49471, AM_DITHER_Y = 37345 };

AM_INLINE am_vw am_vdither_phase(int x, int y)
{
    return am_vboth_words(
        (am_vi)((am_vu)am_vtruncate(am_vramp(x)) * AM_DITHER_X + (uint32_t)y * AM_DITHER_Y) &
        0xffff);
}

/* The dither for one vector; moves `phase` on to the next. */
AM_INLINE am_vw am_vdither_next(am_vw *phase)
{
    am_vw dither = *phase >> 8;
    *phase += (uint16_t)(AM_DITHER_X * AM_LANES & 0xffff);
    return dither;
}

#endif
