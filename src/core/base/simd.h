/* Vector types for kernels, and the few operations that need intrinsics.
 *
 * A kernel is written once for AM_LANES lanes, with ordinary operators. A comparison gives an am_vi
 * mask of all ones or all zeros in each lane. */
#ifndef AM_BASE_SIMD_H
#define AM_BASE_SIMD_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* AM_NATIVE picks this path's spelling of an intrinsic. */
#if defined(AM_COMPILING_AVX2)
#include <immintrin.h>
#define AM_LANES 8
#define AM_NATIVE(avx2, sse2, neon) avx2
#define AM_NATIVE_WORDS __m256i
#elif defined(__SSE2__)
#include <emmintrin.h>
#define AM_LANES 4
#define AM_NATIVE(avx2, sse2, neon) sse2
#define AM_NATIVE_WORDS __m128i
#elif defined(__aarch64__)
#include <arm_neon.h>
#define AM_LANES 4
#define AM_NATIVE(avx2, sse2, neon) neon
#else
#error "Amalgam needs x86-64 or 64-bit Arm"
#endif

#define AM_INLINE static inline __attribute__((always_inline))

typedef float am_vf __attribute__((vector_size(4 * AM_LANES)));
typedef int32_t am_vi __attribute__((vector_size(4 * AM_LANES)));
typedef uint32_t am_vu __attribute__((vector_size(4 * AM_LANES)));
typedef uint16_t am_vw __attribute__((vector_size(4 * AM_LANES))); /* two words a lane */

/* NOLINTBEGIN(portability-simd-intrinsics): this file is where they live */

AM_INLINE am_vf am_vsplat(float value)
{
    return value - (am_vf){0};
}
AM_INLINE am_vu am_vsplat_bits(uint32_t value)
{
    return value + (am_vu){0};
}

/* first, first + 1, first + 2 ... */
AM_INLINE am_vf am_vramp(int first)
{
#if AM_LANES == 8
    return (float)first + (am_vf){0, 1, 2, 3, 4, 5, 6, 7};
#else
    return (float)first + (am_vf){0, 1, 2, 3};
#endif
}

/* Loads and stores need no alignment. */
AM_INLINE am_vu am_vload_bits(const void *from)
{
    am_vu value;
    memcpy(&value, from, sizeof value);
    return value;
}

AM_INLINE am_vf am_vload(const float *from)
{
    return (am_vf)am_vload_bits(from);
}

/* Typed, so that the compiler knows a store leaves pointers and sizes alone. */
AM_INLINE void am_vstore(float *to, am_vf value)
{
    typedef float unaligned __attribute__((vector_size(4 * AM_LANES), aligned(4)));
    *(unaligned *)to = value;
}

AM_INLINE void am_vstore_bits(uint32_t *to, am_vu value)
{
    typedef uint32_t unaligned __attribute__((vector_size(4 * AM_LANES), aligned(4)));
    *(unaligned *)to = value;
}

AM_INLINE am_vi am_vtruncate(am_vf value)
{
    return __builtin_convertvector(value, am_vi);
}
AM_INLINE am_vf am_vfloat(am_vi value)
{
    return __builtin_convertvector(value, am_vf);
}

/* A NaN in the first argument gives the second, so clamping also makes an index safe. */
AM_INLINE am_vf am_vmin(am_vf a, am_vf b)
{
    return AM_NATIVE(_mm256_min_ps, _mm_min_ps, vminnmq_f32)(a, b);
}
AM_INLINE am_vf am_vmax(am_vf a, am_vf b)
{
    return AM_NATIVE(_mm256_max_ps, _mm_max_ps, vmaxnmq_f32)(a, b);
}
AM_INLINE am_vf am_vsqrt(am_vf a)
{
    return AM_NATIVE(_mm256_sqrt_ps, _mm_sqrt_ps, vsqrtq_f32)(a);
}

/* 1 / sqrt a, to about 12 bits. */
AM_INLINE am_vf am_vrsqrt(am_vf a)
{
    am_vf guess = AM_NATIVE(_mm256_rsqrt_ps, _mm_rsqrt_ps, vrsqrteq_f32)(a);
    return AM_NATIVE(guess, guess, guess * vrsqrtsq_f32(a * guess, guess));
}

AM_INLINE bool am_vany(am_vi mask)
{
    return AM_NATIVE(_mm256_movemask_ps((am_vf)mask), _mm_movemask_ps((am_vf)mask),
                     vmaxvq_u32((am_vu)mask)) != 0;
}

/* (a b) >> 16 in each word. */
AM_INLINE am_vw am_vmultiply_high(am_vw a, am_vw b)
{
#ifdef AM_NATIVE_WORDS
    return (am_vw)AM_NATIVE(_mm256_mulhi_epu16, _mm_mulhi_epu16, )((AM_NATIVE_WORDS)a,
                                                                   (AM_NATIVE_WORDS)b);
#else
    return vuzp2q_u16((am_vw)vmull_u16(vget_low_u16(a), vget_low_u16(b)),
                      (am_vw)vmull_high_u16(a, b));
#endif
}

/* a + b in each word, stopping at 65535. */
AM_INLINE am_vw am_vadd_saturating(am_vw a, am_vw b)
{
#ifdef AM_NATIVE_WORDS
    return (am_vw)AM_NATIVE(_mm256_adds_epu16, _mm_adds_epu16, )((AM_NATIVE_WORDS)a,
                                                                 (AM_NATIVE_WORDS)b);
#else
    return vqaddq_u16(a, b);
#endif
}

/* Two neighbouring 32-bit items for each lane. */
typedef struct am_vpair {
    am_vu first, second;
} am_vpair;

/* One 64-bit load a lane beats two gather instructions. The pairs are still side by side: in each
 * 128 bits, `first` has those of two lanes, and `second` those of the next two. */
AM_INLINE am_vpair am_vfetch_pairs(const void *items, const am_vi *index)
{
    typedef double pairs __attribute__((vector_size(4 * AM_LANES)));
    double pair[AM_LANES];
#pragma GCC unroll 8
    for (int lane = 0; lane < AM_LANES; lane++)
        memcpy(&pair[lane], (const uint32_t *)items + ((const int32_t *)index)[lane],
               sizeof(double));
#if AM_LANES == 8
    /* Broadcasts and blends leave the shuffle units free. */
    pairs low =
        _mm256_blend_pd(_mm256_blend_pd(_mm256_set1_pd(pair[0]), _mm256_set1_pd(pair[1]), 2),
                        _mm256_blend_pd(_mm256_set1_pd(pair[4]), _mm256_set1_pd(pair[5]), 8), 12);
    pairs high =
        _mm256_blend_pd(_mm256_blend_pd(_mm256_set1_pd(pair[2]), _mm256_set1_pd(pair[3]), 2),
                        _mm256_blend_pd(_mm256_set1_pd(pair[6]), _mm256_set1_pd(pair[7]), 8), 12);
    return (am_vpair){(am_vu)low, (am_vu)high};
#else
    return (am_vpair){(am_vu)(pairs){pair[0], pair[1]}, (am_vu)(pairs){pair[2], pair[3]}};
#endif
}

/* Sorts fetched pairs into their lanes. */
AM_INLINE am_vpair am_vsort_pairs(am_vpair fetched)
{
    am_vf low = (am_vf)fetched.first, high = (am_vf)fetched.second;
#if AM_LANES == 8
    return (am_vpair){(am_vu)_mm256_shuffle_ps(low, high, 0x88),
                      (am_vu)_mm256_shuffle_ps(low, high, 0xdd)};
#else
    return (am_vpair){(am_vu)__builtin_shufflevector(low, high, 0, 2, 4, 6),
                      (am_vu)__builtin_shufflevector(low, high, 1, 3, 5, 7)};
#endif
}

/* items[index] and items[index + 1], for indices that are in memory already. */
AM_INLINE am_vpair am_vload_pairs_at(const void *items, const am_vi *index)
{
    return am_vsort_pairs(am_vfetch_pairs(items, index));
}

/* The same, for indices in a register. */
AM_INLINE am_vpair am_vload_pairs(const void *items, am_vi index)
{
    __asm__("" : "+m"(index)); /* reloading them from memory is cheaper than extracting lanes */
    return am_vload_pairs_at(items, &index);
}

/* The same, for indices that rise by one at most from lane to lane. */
AM_INLINE am_vpair am_vload_close_pairs(const float *items, const am_vi *index)
{
#if AM_LANES == 8
    /* Each half is loaded and shuffled by itself, since shuffles across the halves are slow. */
    const float *low = items + (*index)[0], *high = items + (*index)[4];
    __m256i offset =
        (__m256i)(*index - __builtin_shufflevector(*index, *index, 0, 0, 0, 0, 4, 4, 4, 4));
    return (am_vpair){(am_vu)_mm256_permutevar_ps(_mm256_loadu2_m128(high, low), offset),
                      (am_vu)_mm256_permutevar_ps(_mm256_loadu2_m128(high + 1, low + 1), offset)};
#else
    return am_vload_pairs_at(items, index);
#endif
}

/* NOLINTEND(portability-simd-intrinsics) */

/* The even and the odd items of the 2 AM_LANES at `items`. */
AM_INLINE am_vpair am_vload_alternate(const void *items)
{
    am_vu low = am_vload_bits(items), high = am_vload_bits((const uint32_t *)items + AM_LANES);
#if AM_LANES == 8
    return (am_vpair){__builtin_shufflevector(low, high, 0, 2, 4, 6, 8, 10, 12, 14),
                      __builtin_shufflevector(low, high, 1, 3, 5, 7, 9, 11, 13, 15)};
#else
    return (am_vpair){__builtin_shufflevector(low, high, 0, 2, 4, 6),
                      __builtin_shufflevector(low, high, 1, 3, 5, 7)};
#endif
}

/* The reverse: items taken from `even` and `odd` in turn. */
AM_INLINE am_vpair am_vinterleave(am_vf even, am_vf odd)
{
#if AM_LANES == 8
    return (am_vpair){(am_vu)__builtin_shufflevector(even, odd, 0, 8, 1, 9, 2, 10, 3, 11),
                      (am_vu)__builtin_shufflevector(even, odd, 4, 12, 5, 13, 6, 14, 7, 15)};
#else
    return (am_vpair){(am_vu)__builtin_shufflevector(even, odd, 0, 4, 1, 5),
                      (am_vu)__builtin_shufflevector(even, odd, 2, 6, 3, 7)};
#endif
}
AM_INLINE void am_vstore_alternate(float *items, am_vf even, am_vf odd)
{
    am_vpair halves = am_vinterleave(even, odd);
    am_vstore(items, (am_vf)halves.first);
    am_vstore(items + AM_LANES, (am_vf)halves.second);
}

AM_INLINE am_vf am_vselect(am_vi mask, am_vf yes, am_vf no)
{
    return (am_vf)((mask & (am_vi)yes) | (~mask & (am_vi)no));
}
/* `value` where the mask is set, and zero elsewhere. */
AM_INLINE am_vf am_vkeep(am_vi mask, am_vf value)
{
    return (am_vf)(mask & (am_vi)value);
}
AM_INLINE am_vf am_vabs(am_vf a)
{
    return (am_vf)((am_vi)a & INT32_MAX);
}
AM_INLINE am_vf am_vpositive(am_vf a)
{
    return am_vmax(a, am_vsplat(0));
}
AM_INLINE am_vf am_vclamp(am_vf a, float low, float high)
{
    return am_vmin(am_vmax(a, am_vsplat(low)), am_vsplat(high));
}
AM_INLINE am_vf am_vlerp(am_vf from, am_vf to, am_vf t)
{
    return from + (to - from) * t;
}

AM_INLINE am_vf am_vsmoothstep(float from, float to, am_vf value)
{
    am_vf t = am_vclamp((value - from) * (1 / (to - from)), 0, 1);
    return t * t * (3 - 2 * t);
}

/* sin(2 pi turns), within 0.00002, for turns of less than a million. */
AM_INLINE am_vf am_vsin_turns(am_vf turns)
{
    am_vf x = turns - ((turns + 0x1.8p23f) - 0x1.8p23f), x2 = x * x;
    return x * (0.25f - x2) *
           (25.132286f + x2 * (-64.799154f + x2 * (66.319297f - 32.879457f * x2)));
}

AM_INLINE float am_vsum(am_vf a)
{
    float sum = 0;
    for (int lane = 0; lane < AM_LANES; lane++)
        sum += a[lane];
    return sum;
}

#endif
