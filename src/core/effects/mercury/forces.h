/* Everything that acts on the liquid from outside: strokes, gravity, the longing of separate drops
 * for each other, and the pull of a shape. Worked out once a tick. */
#ifndef AM_MERCURY_FORCES_H
#define AM_MERCURY_FORCES_H

#include "base/random.h"
#include "effects/mercury/liquid.h"

enum {
    AM_CROWD_ROWS = 30,
    AM_CROWD_GRIDS = 3,
    AM_SPOUTS = 3,
    AM_MAX_SPLASHES = 8,
    AM_MAX_WAKES = 32
};

/* A disc of liquid that a fast stroke throws into the air, to land as a bead beyond the pool. */
typedef struct am_splash {
    am_vec2 centre, velocity;
    float radius, seconds;
} am_splash;

typedef struct am_forces {
    const am_liquid *liquid;
    const am_grid *crowd; /* AM_CROWD_GRIDS coarse grids to work in */
    const am_tick *tick;
    float cohesion, gravity, splashiness;
    float reform;                /* 0 if there is no shape */
    bool dripping;               /* liquid clings to the spouts */
                                 /* am_apply_forces works out the rest. */
    float wetness[AM_MAX_WAKES]; /* how far into liquid each of the first strokes is, from 0 to 1 */
    int splash_count;
    am_splash splashes[AM_MAX_SPLASHES];
} am_forces;

/* Sets each particle's acceleration, resolve, freedom and unrest. */
void am_apply_forces(const am_cpu *cpu, am_forces *forces, am_random *random);

static inline am_vec2 am_spout_position(am_vec2 world, int spout)
{
    return (am_vec2){world.x * (0.23f + 0.27f * (float)spout), 0.075f};
}

typedef struct am_forces_kernels {
    void (*find_crowds)(const am_cpu *cpu, const am_forces *forces);
    am_task *push; /* over particles */
} am_forces_kernels;

AM_DECLARE_KERNELS(am_forces_kernels);

#endif
