/* From heights to what light meets: slopes, the caustics that they focus on the bed, and how they
 * shift and light the picture. */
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

/* A swell for `grid`, with wavelengths around `length` short sides across and down, and slopes
 * around `steepness`.
 */
am_swell am_swell_at(const am_grid *grid, am_vec2 world, am_vec2 length, float steepness,
                     double time);

/* The surface: simulated heights, and a swell on top of them. */
typedef struct am_waterline {
    const am_grid *heights;
    am_vec2 world;
    am_swell swell;
} am_waterline;

/* Fills two grids, across and down, with the slopes. */
void am_find_slopes(const am_cpu *cpu, const am_grid slopes[2], const am_waterline *surface);

/* Fills `light` with the brightness of the bed, which is 1 under flat water. */
void am_cast_caustics(const am_cpu *cpu, const am_grid *light, const am_grid *scratch,
                      const am_waterline *surface);

/* The coarse fields that water is drawn from. Each cell holds two 16-bit words. */
enum {
    AM_OPTICS_SHIFT, /* how far the picture is displaced, across and down, in fixed-point pixels */
    AM_OPTICS_LIGHT, /* half the picture's gain, and the white that is laid over it */

    AM_OPTICS_FIELDS
};

enum { AM_SHIFT_BITS = 6, AM_WORD_ZERO = 32768 /* stands for 0 in a signed field */ };

typedef struct am_refraction {
    am_size picture;
    float reach;      /* short sides of shift for a slope of 1 */
    float twist;      /* from the way uphill, in right angles */
    float aberration; /* room to leave for the colour that is shifted most */
} am_refraction;

typedef struct am_lighting {
    float specular, ink, caustics;
    const am_grid *sunlight; /* from am_cast_caustics; read only if `caustics` is above 0 */
} am_lighting;

/* These two ignore the swell, so flat water shows the picture undistorted. The first fills the
 * shift, and the second the other fields. */
void am_find_shifts(const am_cpu *cpu, const am_grid *shifts, const am_waterline *surface,
                    am_refraction refraction);
void am_find_light(const am_cpu *cpu, const am_grid fields[AM_OPTICS_FIELDS],
                   const am_waterline *surface, am_lighting lighting);

#endif
