/* Seeded random numbers (SplitMix64): the same sequence on every machine. */
#ifndef AM_BASE_RANDOM_H
#define AM_BASE_RANDOM_H

#include <stdint.h>

typedef struct am_random {
    uint64_t state; /* any value is a good seed */
} am_random;

static inline uint64_t am_random_bits(am_random *random)
{
    uint64_t z = random->state += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    return z ^ z >> 31;
}

/* Uniform from `low` to `high`. Draw once per statement: C leaves the order of calls open. */
static inline float am_random_between(am_random *random, float low, float high)
{
    return low + (high - low) * (float)(am_random_bits(random) >> 40) * 0x1p-24f;
}

/* Uniform from 0 to count - 1. */
static inline int am_random_below(am_random *random, int count)
{
    return (int)(am_random_bits(random) % (uint64_t)count);
}

#endif
