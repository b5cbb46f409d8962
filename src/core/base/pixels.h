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

/* Lays a premultiplied pixel over another. */
AM_INLINE am_vpixel am_vpixel_over(am_vpixel top, am_vpixel under)
{
    am_vw clear = 255 * 256 - am_vboth_high(top.green_alpha);
    return am_vpixel_add(top, am_vpixel_scale(under, clear + (clear >> 8)));
}

/* Exact where `from` and `to` are equal. */
AM_INLINE am_vpixel am_vpixel_mix(am_vpixel from, am_vpixel to, am_vw weight)
{
    return (am_vpixel){am_vmix_words(from.blue_red, to.blue_red, weight),
                       am_vmix_words(from.green_alpha, to.green_alpha, weight)};
}

/* Blends the pixel at each index with the next, `right` 64ths of the way, at a quarter of the usual
 * scale. With AVX2, one instruction weighs and adds two bytes that lie side by side. */
AM_INLINE am_vpixel am_vpixel_blend_two(const uint32_t *pixels, const am_vi *index, am_vw right)
{
    __asm__("" : "+r"(pixels)); /* or the caller's offset is added to each index in turn */
#if AM_LANES == 8
    /* NOLINTBEGIN(portability-simd-intrinsics) */
    const __m256i by_channel = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 4, 2, 6, 1, 5, 3, 7, 8, 12, 10, 14, 9, 13, 11, 15));
    am_vpair pairs = am_vfetch_pairs(pixels, index);
    pairs =
        am_vsort_pairs((am_vpair){(am_vu)_mm256_shuffle_epi8((__m256i)pairs.first, by_channel),
                                  (am_vu)_mm256_shuffle_epi8((__m256i)pairs.second, by_channel)});
    __m256i weights = (__m256i)(right << 8 | (64 - right));
    return (am_vpixel){(am_vw)_mm256_maddubs_epi16((__m256i)pairs.first, weights),
                       (am_vw)_mm256_maddubs_epi16((__m256i)pairs.second, weights)};
    /* NOLINTEND(portability-simd-intrinsics) */
#else
    am_vpair pair = am_vload_pairs_at(pixels, index);
    am_vw first = (am_vw)pair.first, second = (am_vw)pair.second, left = 64 - right;
    return (am_vpixel){(first & 255) * left + (second & 255) * right,
                       (first >> 8) * left + (second >> 8) * right};
#endif
}

/* Blends the two by two pixels from each index. `right` is in 64ths; `down` is a weight. */
AM_INLINE am_vpixel am_vpixel_blend_four(const uint32_t *pixels, int stride, const am_vi *index,
                                         am_vw right, am_vw down)
{
    am_vpixel quarter = am_vpixel_mix(am_vpixel_blend_two(pixels, index, right),
                                      am_vpixel_blend_two(pixels + stride, index, right), down);
    return (am_vpixel){quarter.blue_red << 2, quarter.green_alpha << 2};
}

/* The scale (1, 1/2, 1/4 ...) of the copy to read, where a pixel spans `footprint` texels of the
 * largest, which is 1 or more. A float's exponent is the level, and negating it gives the scale. */
AM_INLINE am_vf am_vlevel_scale(am_vf footprint)
{
    return (am_vf)(0x7f000000 - ((am_vu)footprint & 0x7f800000));
}

/* Bilinear sampling at (x, y), where pixel centres are whole numbers. The caller keeps x within
 * [0, width - 1) and y within [0, height - 1). */
AM_INLINE am_vpixel am_vpixel_sample(const uint32_t *pixels, int stride, am_vf x, am_vf y)
{
    am_vi fixed_x = am_vtruncate(x * 256), fixed_y = am_vtruncate(y * 256);
    am_vi index = (fixed_y >> 8) * stride + (fixed_x >> 8);
    __asm__("" : "+m"(index)); /* as in am_vload_pairs */
    return am_vpixel_blend_four(pixels, stride, &index, (am_vfraction(fixed_x) << 8) >> 10,
                                am_vfraction(fixed_y) << 8);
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
