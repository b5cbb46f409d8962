/* The opening picture: a moment of stirring by unseen hands, played at once in a few long steps. */
#include "effects/fluid/fluid.h"

enum { HANDS = 3, STROKE_STEPS = 12, SETTLING_STEPS = 14 };
#define STEP_SECONDS (1.0f / 20)

/* Each hand sweeps inward along an arm of a spiral, as `progress` goes from 0 to 1. */
static am_vec2 hand_at(am_vec2 world, int hand, float progress)
{
    float angle = AM_TAU * (float)hand / HANDS + 0.5f + 2.2f * progress;
    am_vec2 place = am_scale(am_direction(angle), am_lerp(0.42f, 0.14f, progress));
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
            strokes[hand] = (am_stroke){AM_STROKE_PUSH,
                                        from,
                                        to,
                                        am_scale(am_sub(to, from), 1 / STEP_SECONDS),
                                        STEP_SECONDS,
                                        .radius = 0.07f,
                                        .force = 0.8f,
                                        .pointer = hand};
        }
        am_fluid_step(fluid, scene, strokes, step < STROKE_STEPS ? HANDS : 0, STEP_SECONDS);
    }
}
