/* From heights to what light meets: slopes, and the caustics that they focus on the bed. */
#ifndef AM_RIPPLE_OPTICS_H
#define AM_RIPPLE_OPTICS_H

#include "base/cpu.h"
#include "base/grid.h"

enum { AM_SWELL_WAVES = 10 };

/* A gentle undulation that is not simulated: a sum of plane waves. */
typedef struct am_swell {
    int count;
    struct am_swell_wave {
        am_vec2 turns; /* of phase, for each cell across and down */
        float phase;   /* in turns, at cell (0, 0) */
        am_vec2 slope; /* at its steepest */
    } waves[AM_SWELL_WAVES];
} am_swell;

/* A swell for `grid`, with wavelengths around `length` short sides and slopes around `steepness`.
 */
am_swell am_swell_at(const am_grid *grid, am_vec2 world, float length, float steepness,
                     double time);

/* Fills two grids, across and down, with the slopes of `heights` and of the swell. */
void am_find_slopes(const am_cpu *cpu, const am_grid slopes[2], const am_grid *heights,
                    am_vec2 world, const am_swell *swell);

/* Fills `light` with the brightness of the bed under those slopes and the swell; 1 under flat
 * water. */
void am_cast_caustics(const am_cpu *cpu, const am_grid *light, const am_grid *scratch,
                      const am_grid slopes[2], am_vec2 world, const am_swell *swell);

#endif
