/* The opening picture: a moment of stirring by unseen hands, played at once in a few long steps. */
#include "effects/fluid/fluid.h"

enum { HANDS = 2, STROKE_STEPS = 28, SETTLING_STEPS = 28 };
#define STEP_SECONDS (1.0f / 36)

/* Each hand sweeps inward along an arm of a spiral, as `progress` goes from 0 to 1. */
static am_vec2 hand_at(am_vec2 world, int hand, float progress)
{
    float angle = AM_TAU * (float)hand / HANDS + 2.6f + 3.4f * progress;
    am_vec2 place = am_scale(am_direction(angle), am_lerp(0.4f, 0.16f, progress));
    if (world.y > world.x) place = (am_vec2){place.y, place.x};
    return (am_vec2){(0.5f + place.x) * world.x, (0.5f + place.y) * world.y};
}

void am_fluid_flourish(void *state, const am_scene *scene)
{
    am_fluid *fluid = state;
    if (fluid->marble.picture) return;
    for (int step = 0; step < STROKE_STEPS + SETTLING_STEPS; step++) {
        am_stroke strokes[HANDS];
        for (int hand = 0; hand < HANDS; hand++) {
            am_vec2 from = hand_at(scene->world, hand, (float)step / STROKE_STEPS);
            am_vec2 to = hand_at(scene->world, hand, (float)(step + 1) / STROKE_STEPS);
            strokes[hand] = (am_stroke){
                .kind = AM_STROKE_PUSH,
                .from = from,
                .to = to,
                .velocity = am_scale(am_sub(to, from), 1 / STEP_SECONDS),
                .seconds = STEP_SECONDS,
                .radius = 0.06f * am_hand_pressure(((float)step + 0.5f) / STROKE_STEPS),
                .force = 0.9f,
                .pointer = hand,
            };
        }
        am_fluid_step(fluid, scene, strokes, step < STROKE_STEPS ? HANDS : 0, STEP_SECONDS);
    }
}
