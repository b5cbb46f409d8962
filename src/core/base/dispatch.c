#include "base/dispatch.h"

#ifdef __x86_64__
#include <xmmintrin.h>

am_simd am_best_simd(void)
{
    bool capable = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    return capable ? AM_SIMD_AVX2 : AM_SIMD_BASELINE;
}

uint64_t am_flush_denormals(void)
{
    const unsigned flush_results = 0x8000, flush_operands = 0x40;
    unsigned state = _mm_getcsr();
    _mm_setcsr(state | flush_results | flush_operands);
    return state;
}

void am_restore_denormals(uint64_t state)
{
    _mm_setcsr((unsigned)state);
}
void am_relax(void)
{
    _mm_pause();
}

#else

am_simd am_best_simd(void)
{
    return AM_SIMD_BASELINE;
}

uint64_t am_flush_denormals(void)
{
    const uint64_t flush = 1u << 24;
    uint64_t state;
    __asm__ volatile("mrs %0, fpcr" : "=r"(state));
    am_restore_denormals(state | flush);
    return state;
}

void am_restore_denormals(uint64_t state)
{
    __asm__ volatile("msr fpcr, %0" : : "r"(state));
}
void am_relax(void)
{
    __asm__ volatile("isb");
}

#endif
