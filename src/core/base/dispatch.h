/* Choosing between the compiled copies of a kernel file.
 *
 *   blur_kernels.h:  AM_DECLARE_KERNELS(am_blur_kernels);     a struct of function pointers
 *   blur_kernels.c:  AM_DEFINE_KERNELS(am_blur_kernels) = {...};
 *   blur.c:          AM_KERNELS(am_blur_kernels, cpu->simd)->rows(...)  */
#ifndef AM_BASE_DISPATCH_H
#define AM_BASE_DISPATCH_H

#include "amalgam/engine.h"

#define AM_DECLARE_KERNELS(type) extern const type type##_baseline, type##_avx2

#ifdef AM_COMPILING_AVX2
#define AM_DEFINE_KERNELS(type) const type type##_avx2
#else
#define AM_DEFINE_KERNELS(type) const type type##_baseline
#endif

#ifdef __x86_64__
#define AM_KERNELS(type, simd) ((simd) == AM_SIMD_AVX2 ? &type##_avx2 : &type##_baseline)
#else
#define AM_KERNELS(type, simd) ((void)(simd), &type##_baseline)
#endif

/* The fastest path that this processor can run. */
am_simd am_best_simd(void);

/* Decaying fields reach denormal numbers, which are very slow. This makes the calling thread round
 * them to zero, and returns the state to restore. */
uint64_t am_flush_denormals(void);
void am_restore_denormals(uint64_t state);

/* Tells the processor that this thread is waiting on another. */
void am_relax(void);

#endif
