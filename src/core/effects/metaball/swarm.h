/* The balls and how they move. Each drifts after a wandering point of its own; on top of that it
 * has the velocity that strokes gave it, which is what viscosity and damping act on. */
#ifndef AM_METABALL_SWARM_H
#define AM_METABALL_SWARM_H

#include "effects/effect.h"

enum { AM_MAX_BALLS = 500, AM_MAX_VOIDS = 10 };

typedef struct am_ball {
    am_vec2 position;
    am_vec2 drift, thrown; /* its velocity is their sum */
    am_vec2 rate, phase;   /* of its wandering on each axis */
    float size;            /* against the average */
} am_ball;

/* The hole that a pointer carves. It opens and closes gradually. */
typedef struct am_void {
    int pointer;
    am_vec2 position, velocity;
    float radius, openness;
} am_void;

typedef struct am_swarm_def {
    int count;
    float radius, speed, viscosity, damping;
} am_swarm_def;

typedef struct am_swarm {
    am_ball balls[AM_MAX_BALLS];
    am_void voids[AM_MAX_VOIDS];
    am_vec2 world;
    double wandered; /* seconds, at a speed of 1 */
} am_swarm;

void am_swarm_scatter(am_swarm *swarm, uint64_t seed);
/* Brings scattered balls in from the edges, and out from behind one another. */
void am_swarm_settle(am_swarm *swarm, am_swarm_def def);
/* Keeps each ball at the same place in the picture. */
void am_swarm_set_world(am_swarm *swarm, am_vec2 world);
void am_swarm_step(am_swarm *swarm, am_swarm_def def, const am_tick *tick);

#endif
