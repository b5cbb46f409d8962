/* Things that bob on the water: raindrops, and a finger that is held still.
 *
 * The wave equation carries one splash outward as one ring. Real water rings on after a drop,
 * finest ripples first, so a drip goes on pulsing for a while, ever more slowly and softly. */
#ifndef AM_RIPPLE_DRIPS_H
#define AM_RIPPLE_DRIPS_H

#include "field/wave.h"

enum { AM_MAX_DRIPS = 128 };

typedef struct am_drip {
    am_vec2 place;
    float wavelength, strength; /* of its rings; a strength of 1 is a fat raindrop */
    float turns;                /* how many times it has bobbed */
} am_drip;

typedef struct am_drips {
    int count;
    am_drip items[AM_MAX_DRIPS];
} am_drips;

/* Ignored when too many are bobbing already. */
void am_drips_add(am_drips *drips, am_vec2 place, float wavelength, float strength);
/* `travel` is how far a wave goes in this tick. */
void am_drips_tick(am_drips *drips, const am_cpu *cpu, am_wave *wave, float travel);

#endif
