/* Inflating a flat outline into a body of liquid.
 *
 * Inside, u solves lap u - u / L² = -1, with u = 0 on the outline, and the height is 2 sqrt u. A
 * small disc becomes a hemisphere, and a wide puddle goes flat on top at a height of 2 L.
 *
 * That is solved on a half-size grid, with the outline placed inside its cells (Gibou's method).
 * Near the rim, where a coarse solution would show stairs, u is replaced by the smooth outline
 * function times a gain fitted to the solution, which also carries it smoothly outside. Nothing is
 * kept from one frame to the next. */
#ifndef AM_FIELD_INFLATE_H
#define AM_FIELD_INFLATE_H

#include "base/cpu.h"
#include "base/grid.h"

enum {
    AM_INFLATE_GAIN, /* these three are read at full size */
    AM_INFLATE_SOLUTION,
    AM_INFLATE_SHORE, /* how much of the neighbourhood is outside */
    AM_INFLATE_DRY,
    AM_INFLATE_PREVIOUS,
    AM_INFLATE_OUTLINE,
    AM_INFLATE_SHARE, /* one over the equation's diagonal; 0 outside */
    AM_INFLATE_FIT_WEIGHT,
    AM_INFLATE_GRIDS
};

typedef struct am_inflation {
    const am_grid *outline; /* smooth; -1 far outside, 0 on the outline, about 1 well inside */
    const am_grid *u;       /* the result, of the same size; may be the outline's own grid */
    const am_grid *scratch; /* AM_INFLATE_GRIDS grids of half that size */
    float cell;             /* of the outline, in short sides */
    float flatness;         /* L, in short sides */
    float bead_gain;        /* u over the outline function, for beads too small to solve for */
} am_inflation;

void am_inflate(const am_cpu *cpu, const am_inflation *inflation);

typedef struct am_inflate_job {
    am_inflation inflation;
    float source, leak; /* the equation's right side, and its 1 / L², times a coarse cell's area */
    int sweeps;
    float slowest; /* a bound on how little of an error one Jacobi sweep removes */
} am_inflate_job;

typedef struct am_inflate_kernels {
    am_task *set_up, *weigh, *fit; /* over the coarse rows */
    void (*solve)(const am_inflate_job *job);
    am_task *finish; /* over the result's tiles */
} am_inflate_kernels;

AM_DECLARE_KERNELS(am_inflate_kernels);

#endif
