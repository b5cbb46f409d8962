/* Putting particles in place: at the start, after a change of size, and at the spouts. */
#ifndef AM_MERCURY_POUR_H
#define AM_MERCURY_POUR_H

#include "base/random.h"
#include "effects/mercury/liquid.h"

/* Both leave the liquid still and free. A pool has a few beads around it. */
void am_pour_pool(const am_liquid *liquid, am_random *random);
void am_pour_drops(const am_liquid *liquid, am_random *random);

/* Gives `liquid` the shape and motion of `old`, which may have another count and world. */
void am_pour_over(const am_liquid *liquid, const am_liquid *old, am_random *random);

/* Lifts `count` particles from the floor to the spouts, as far as the floor has any. */
void am_pour_through_spouts(const am_liquid *liquid, int count, am_random *random);

#endif
