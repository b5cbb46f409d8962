/* A stroke as it touches the fluid: a soft band along its segment. The pieces of a drag add up to
 * the same unbroken band however it was cut. */
#ifndef AM_FLUID_BRUSH_H
#define AM_FLUID_BRUSH_H

#include "base/simd.h"
#include "field/stroke.h"
#include "field/tile.h"

typedef struct am_brush {
    am_vec2 from, along; /* in short sides, and a unit vector */
    float length, reach; /* `reach` is half the band's width */
    am_vec2 velocity;
} am_brush;

/* A pointer that is held still acts as a gentle fountain, and a click as a puff. */
static inline am_brush am_brush_from(const am_stroke *stroke)
{
    const float fountain_speed = 0.2f, reach = 2.2f * stroke->radius;
    float speed = am_length(stroke->velocity);
    bool moving = speed > 1e-3f;
    am_vec2 along = moving ? am_scale(stroke->velocity, 1 / speed) : (am_vec2){0, -1};
    float least = stroke->pressed ? reach : fountain_speed * stroke->seconds;
    float length = am_max(am_distance(stroke->from, stroke->to), least);
    am_vec2 from = am_add_scaled(am_mix(stroke->from, stroke->to, 0.5f), along, -length / 2);
    return (am_brush){from, along, length, reach, am_scale(along, moving ? speed : fountain_speed)};
}

/* The cells that it may touch, in a grid that covers `world`. */
static inline am_tile am_brush_cells(const am_brush *brush, am_vec2 world, am_size size)
{
    am_vec2 a = brush->from, b = am_add_scaled(a, brush->along, brush->length);
    float room = 1.42f * brush->reach, width = (float)size.width, height = (float)size.height;
    return (am_tile){(int)(width * am_clamp((am_min(a.x, b.x) - room) / world.x, 0, 1)),
                     (int)(height * am_clamp((am_min(a.y, b.y) - room) / world.y, 0, 1)),
                     (int)ceilf(width * am_clamp((am_max(a.x, b.x) + room) / world.x, 0, 1)),
                     (int)ceilf(height * am_clamp((am_max(a.y, b.y) + room) / world.y, 0, 1)),
                     size};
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
    const float reach = brush->reach;
    am_vf ahead = (x - brush->from.x) * brush->along.x + (y - brush->from.y) * brush->along.y;
    am_vf passed =
        am_vsmoothstep(-reach, reach, ahead) - am_vsmoothstep(-reach, reach, ahead - brush->length);
    am_vf side = am_brush_side(brush, x, y), profile = am_vpositive(1 - side * side);
    return am_vpositive(passed) * profile * profile;
}

#endif
