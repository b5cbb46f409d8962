/* What touches the liquid: a piece of a pointer's path, or of movement in a video. */
#ifndef AM_FIELD_STROKE_H
#define AM_FIELD_STROKE_H

#include "amalgam/engine.h"
#include "base/maths.h"

#include <stdbool.h>

/* Seconds that one step simulates; clocks, which add up many of them, use the exact one. */
#define AM_TICK (1.0f / AM_TICKS_PER_SECOND)
#define AM_EXACT_TICK (1.0 / AM_TICKS_PER_SECOND)

typedef enum am_stroke_kind {
    AM_STROKE_HOVER, /* present but not pressed */
    AM_STROKE_PUSH,
    AM_STROKE_PULL, /* the right button */
} am_stroke_kind;

/* Lengths are in short sides of the world, from its top left. A pointer at rest still yields a
 * stroke each tick, of no length. */
typedef struct am_stroke {
    am_stroke_kind kind;
    am_vec2 from, to;
    am_vec2 velocity; /* short sides a second; never more than AM_MAX_STROKE_SPEED */
    float seconds;    /* a pointer's strokes in one tick add up to that tick */
    float radius;
    float force;  /* 1 is an ordinary hand */
    bool pressed; /* the first stroke of a drag */
    int pointer;  /* the same small number throughout a drag */
} am_stroke;

#define AM_MAX_STROKE_SPEED 12.0f

/* The share of its radius that a practised hand's stroke has, as `progress` goes from 0 to 1: it
 * lands lightly, and lifts off to a point. */
static inline float am_hand_pressure(float progress)
{
    return am_lerp(0.3f, 1, am_smoothstep(0, 0.22f, progress) * am_smoothstep(1, 0.8f, progress));
}

static inline float am_stroke_distance(const am_stroke *stroke, am_vec2 point)
{
    return am_distance(point, am_nearest_on_segment(point, stroke->from, stroke->to));
}

#endif
