/* The chrome ball's body: a mass on a spring, whose rim rings like a drop's.
 *
 * The rim at angle a lies at radius times 1 + sum of (x cos ka + y sin ka) over its harmonics. Each
 * harmonic is a damped oscillator, and the finer ones are faster, as Rayleigh found for drops. */
#ifndef AM_CHROME_JELLY_H
#define AM_CHROME_JELLY_H

#include "effects/effect.h"

/* Harmonic k is at index k. The first moves the whole ball, in short sides from the centre of the
 * world; the others are shares of the radius. Index 0 is unused. */
enum { AM_JELLY_CENTRE = 1, AM_JELLY_HARMONICS = 7 };

typedef struct am_jelly_def {
    float radius, viscosity, damping;
} am_jelly_def;

typedef struct am_jelly {
    am_vec2 shape[AM_JELLY_HARMONICS], rate[AM_JELLY_HARMONICS];
    bool held;
    int holder;   /* the pointer that has it */
    am_vec2 grip; /* where it was caught, from its centre */
} am_jelly;

void am_jelly_step(am_jelly *jelly, am_jelly_def def, am_vec2 world, const am_tick *tick);

#endif
