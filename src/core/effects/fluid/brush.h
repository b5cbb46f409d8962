/* A stroke as it touches the fluid: a soft band along its segment. The pieces of a drag add up to
 * the same unbroken band however it was cut. */
#ifndef AM_FLUID_BRUSH_H
#define AM_FLUID_BRUSH_H

#include "base/simd.h"
#include "effects/fluid/flow.h"
#include "field/tile.h"

typedef struct am_brush {
    am_vec2 from, along; /* in short sides, and a unit vector */
    float length, reach; /* `reach` is half the band's width */
    am_vec2 velocity;
    bool moving;
} am_brush;

/* Even a slow pointer leaves a jet, and a click is a puff. */
static inline am_brush am_brush_from(const am_stroke *stroke, float reach, am_sprinkler sprinkler)
{
    const float least_speed = 0.7f, least_flow = 0.5f; /* short sides a second */
    float speed = am_length(stroke->velocity);
    bool moving = speed > 1e-3f;
    am_vec2 along = moving ? am_scale(stroke->velocity, 1 / speed) : sprinkler.aim;
    float least = least_flow * stroke->seconds * (moving ? 1 : sprinkler.strength);
    if (stroke->pressed) least = 0.5f * reach;
    float length = am_max(am_distance(stroke->from, stroke->to), least);
    am_vec2 from = am_add_scaled(am_mix(stroke->from, stroke->to, 0.5f), along, -length / 2);
    return (am_brush){from,  along, length, reach, am_scale(along, hypotf(speed, least_speed)),
                      moving};
}

/* The cells of `within` that it may touch, in whole vectors, on a grid that covers `world`. */
static inline am_tile am_brush_cells(const am_brush *brush, am_vec2 world, const am_tile *within)
{
    const am_vec2 a = brush->from, b = am_add_scaled(a, brush->along, brush->length);
    const am_vec2 scale = {(float)within->whole.width / world.x,
                           (float)within->whole.height / world.y};
    const float room = 1.2f * brush->reach;
    const float left = (float)within->left, right = (float)within->right;
    const float top = (float)within->top, bottom = (float)within->bottom;
    return (am_tile){
        (int)am_clamp(scale.x * (am_min(a.x, b.x) - room), left, right) / AM_LANES * AM_LANES,
        (int)am_clamp(scale.y * (am_min(a.y, b.y) - room), top, bottom),
        (int)am_clamp(scale.x * (am_max(a.x, b.x) + room) + 1, left, right),
        (int)am_clamp(scale.y * (am_max(a.y, b.y) + room) + 1, top, bottom), within->whole};
}

/* How far to one side of the band's middle: -1 and 1 at its edges. */
AM_INLINE am_vf am_brush_side(const am_brush *brush, am_vf x, float y)
{
    return ((y - brush->from.y) * brush->along.x - (x - brush->from.x) * brush->along.y) *
           (1 / brush->reach);
}

/* From 0 to 1, which is the middle of a long stroke. */
AM_INLINE am_vf am_brush_cover(const am_brush *brush, am_vf x, float y)
{
    am_vf side = am_brush_side(brush, x, y), profile = am_vpositive(1 - side * side);
    am_vf ahead = (x - brush->from.x) * brush->along.x + (y - brush->from.y) * brush->along.y;
    am_vf per_chord = am_vrsqrt(profile + 0.2f) * (1 / brush->reach); /* which rounds its ends */
    am_vf passed = am_vsmoothstep(-1, 1, ahead * per_chord) -
                   am_vsmoothstep(-1, 1, (ahead - brush->length) * per_chord);
    return am_vpositive(passed) * profile * profile;
}

#endif
