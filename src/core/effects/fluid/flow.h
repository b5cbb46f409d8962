/* The moving liquid: Stam's stable fluids, in a box with slippery walls.
 *
 * The grid is staggered, as in Harlow and Welch's method: cell (x, y) holds the rightward speed
 * through its left face and the downward speed through its top face. What flows out of a cell is
 * then exactly what a pressure can correct. Speeds are in cells a second. */
#ifndef AM_FLUID_FLOW_H
#define AM_FLUID_FLOW_H

#include "field/multigrid.h"
#include "field/stroke.h"

typedef struct am_flow {
    am_grid velocity[2], spare[2]; /* rightward, then downward */
    am_multigrid pressure;
} am_flow;

/* What a pointer that is held still does. */
typedef struct am_sprinkler {
    am_vec2 aim;    /* a unit vector */
    float strength; /* from 0 to 1 */
} am_sprinkler;

typedef struct am_flow_forces {
    float seconds;
    am_vec2 world;
    float viscosity;   /* short sides squared a second */
    float kept;        /* the share of the velocity that damping leaves */
    float confinement; /* short sides a second, gained for each radian that an eddy turns */
    float push;        /* the share of its own velocity that a passing stroke adds */
    const am_stroke *strokes;
    int stroke_count;
    am_sprinkler sprinkler;
} am_flow_forces;

/* For a zeroed `flow`. Free it even after a failure. */
bool am_flow_allocate(am_flow *flow, am_size size);
void am_flow_free(am_flow *flow);
void am_flow_stop(const am_flow *flow);
/* Gives `flow` the motion of another, of any size. */
void am_flow_inherit(const am_flow *flow, const am_flow *old);

/* These run on the calling thread, since the grid is too small to be worth sharing. */
void am_flow_step(am_flow *flow, am_simd simd, const am_flow_forces *forces);
/* The two halves of a step: everything else, and then the removal of divergence. */
void am_flow_accelerate(am_flow *flow, am_simd simd, const am_flow_forces *forces);
void am_flow_project(const am_flow *flow, am_simd simd);

/* Fills two grids of the flow's size with the mean velocity, over the last `seconds`, of what has
 * arrived at each cell's centre: in widths and heights of the world a second. */
void am_flow_drift(const am_flow *flow, am_simd simd, float seconds, const am_grid drift[2]);

#endif
