/* The word or logo that the mercury forms: its outline, and a place in it for every particle. */
#ifndef AM_MERCURY_MOULD_H
#define AM_MERCURY_MOULD_H

#include "base/random.h"
#include "effects/mercury/liquid.h"

/* A point to be matched with another. */
typedef struct am_partner {
    float key;
    int particle;
    am_vec2 point;
} am_partner;

typedef struct am_mould {
    am_grid outline;      /* as am_inflate takes it */
    float area;           /* in short sides squared; 0 if there is no shape */
    am_partner *partners; /* room to match in */
} am_mould;

/* Fits `shape` into the liquid's world, on a grid of `size`, and gives each particle a place in it.
 * Fills a zeroed mould, which needs freeing even if this fails. */
bool am_mould_create(const am_cpu *cpu, am_mould *mould, const am_image *shape, am_size size,
                     const am_liquid *liquid);
void am_mould_free(am_mould *mould);

/* Has the particles that are away trade places, if that shortens their way home, so that their
 * streams do not cross. */
void am_mould_rematch(const am_mould *mould, const am_liquid *liquid, am_random *random);

#endif
