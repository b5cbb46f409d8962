/* Fields that keep two 16-bit numbers in each cell, and 16.16 fixed-point positions in them. */
#ifndef AM_BASE_WORDS_H
#define AM_BASE_WORDS_H

#include "base/simd.h"

/* NOLINTBEGIN(portability-simd-intrinsics): like simd.h, this file is where they live */

/* (a + b + 1) / 2 in each word. */
AM_INLINE am_vw am_vaverage_words(am_vw a, am_vw b)
{
#ifdef AM_NATIVE_WORDS
    return (am_vw)AM_NATIVE(_mm256_avg_epu16, _mm_avg_epu16, )((AM_NATIVE_WORDS)a,
                                                               (AM_NATIVE_WORDS)b);
#else
    return vrhaddq_u16(a, b);
#endif
}

/* a - b in each word, stopping at 0. */
AM_INLINE am_vw am_vsubtract_saturating(am_vw a, am_vw b)
{
#ifdef AM_NATIVE_WORDS
    return (am_vw)AM_NATIVE(_mm256_subs_epu16, _mm_subs_epu16, )((AM_NATIVE_WORDS)a,
                                                                 (AM_NATIVE_WORDS)b);
#else
    return vqsubq_u16(a, b);
#endif
}

/* The whole part of a positive 16.16 number, times a `factor` of less than 32768. */
AM_INLINE am_vi am_vwhole_times(am_vi fixed, int factor)
{
#ifdef AM_NATIVE_WORDS
    return (am_vi)AM_NATIVE(_mm256_madd_epi16, _mm_madd_epi16, )(
        (AM_NATIVE_WORDS)fixed, (AM_NATIVE_WORDS)am_vsplat_bits((uint32_t)factor << 16));
#else
    return (fixed >> 16) * factor;
#endif
}

/* NOLINTEND(portability-simd-intrinsics) */

/* The fraction of a 16.16 number, in both words of its lane. */
AM_INLINE am_vw am_vfraction(am_vi fixed)
{
#if AM_LANES == 8
    return __builtin_shufflevector((am_vw)fixed, (am_vw)fixed, 0, 0, 2, 2, 4, 4, 6, 6, 8, 8, 10, 10,
                                   12, 12, 14, 14);
#else
    return __builtin_shufflevector((am_vw)fixed, (am_vw)fixed, 0, 0, 2, 2, 4, 4, 6, 6);
#endif
}

/* The high word of each lane, in both of its words. */
AM_INLINE am_vw am_vboth_high(am_vw words)
{
#if AM_LANES == 8
    return __builtin_shufflevector(words, words, 1, 1, 3, 3, 5, 5, 7, 7, 9, 9, 11, 11, 13, 13, 15,
                                   15);
#else
    return __builtin_shufflevector(words, words, 1, 1, 3, 3, 5, 5, 7, 7);
#endif
}

/* Exact where `from` and `to` are equal, and otherwise rounds down as often as up. */
AM_INLINE am_vw am_vmix_words(am_vw from, am_vw to, am_vw weight)
{
    return from - am_vmultiply_high(from, weight) + am_vmultiply_high(to, weight);
}

/* A vector of cells from a row of vectors, starting at any cell. */
AM_INLINE am_vw am_words_at(const am_vw *row, int cell)
{
    return (am_vw)am_vload_bits((const uint32_t *)row + cell);
}

AM_INLINE am_vf am_vlow_word(am_vw words)
{
    return am_vfloat((am_vi)words & 0xffff);
}
AM_INLINE am_vf am_vhigh_word(am_vw words)
{
    return am_vfloat((am_vi)((am_vu)words >> 16));
}

/* From two numbers between 0 and 65535. */
AM_INLINE am_vw am_vwords(am_vf low, am_vf high)
{
    return (am_vw)((am_vu)am_vtruncate(low) | (am_vu)am_vtruncate(high) << 16);
}

#endif
