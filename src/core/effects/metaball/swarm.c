#include "effects/metaball/swarm.h"

#include "base/random.h"

/* Short sides a second. Any faster, and big bright balls bouncing about would flash. */
static float fastest(float radius)
{
    return am_clamp(0.0024f / (radius * radius * radius), 0.32f, 2.4f);
}

/* From -1 to 1 and back at a nearly even pace; a sine would linger at the edges. */
static float shuttle(double time, float rate, float phase)
{
    return asinf(0.96f * sinf(am_phase(time, rate) + phase)) / asinf(0.96f);
}

static am_vec2 wandering_point(const am_swarm *swarm, const am_ball *ball)
{
    return (am_vec2){
        swarm->world.x * (0.5f + 0.46f * shuttle(swarm->wandered, ball->rate.x, ball->phase.x)),
        swarm->world.y * (0.5f + 0.44f * shuttle(swarm->wandered, ball->rate.y, ball->phase.y))};
}

void am_swarm_scatter(am_swarm *swarm, uint64_t seed)
{
    am_random random = {seed};
    *swarm = (am_swarm){.world = swarm->world};
    for (int i = 0; i < AM_MAX_BALLS; i++) {
        am_ball *ball = &swarm->balls[i];
        /* Irrational steps spread any number of balls evenly over places and sizes. */
        ball->phase.x = AM_TAU * 0.7548777f * (float)i + am_random_between(&random, 0, 0.5f);
        ball->phase.y = AM_TAU * 0.5698403f * (float)i + am_random_between(&random, 0, 0.5f);
        ball->rate.x = am_random_between(&random, 0.16f, 0.36f);
        ball->rate.y = am_random_between(&random, 0.22f, 0.48f);
        ball->size = 1 + 0.36f * sinf(2.4f * (float)i);
        ball->position = wandering_point(swarm, ball);
    }
}

void am_swarm_set_world(am_swarm *swarm, am_vec2 world)
{
    for (int i = 0; swarm->world.x > 0 && i < AM_MAX_BALLS; i++) {
        swarm->balls[i].position.x *= world.x / swarm->world.x;
        swarm->balls[i].position.y *= world.y / swarm->world.y;
    }
    swarm->world = world;
}

/* A push carries a ball along and shoulders it aside; a pull reels it in from much farther. */
static void feel(am_ball *ball, float radius, const am_stroke *stroke)
{
    am_vec2 away =
        am_sub(ball->position, am_nearest_on_segment(ball->position, stroke->from, stroke->to));
    float distance = am_length(away) + 1e-6f, reach = 1.5f * stroke->radius + 1.3f * radius;
    am_vec2 wanted = am_add_scaled(am_scale(stroke->velocity, 0.8f), away, 0.3f / distance);
    float rate = 16;
    if (stroke->kind == AM_STROKE_PULL) {
        wanted = am_add_scaled(am_scale(stroke->velocity, 0.5f), away, -4);
        reach = 0.6f + 4 * stroke->radius;
        rate = 7;
    }
    float hold = rate * stroke->force * am_smoothstep(reach, 0.3f * reach, distance);
    ball->thrown = am_mix(ball->thrown, wanted, 1 - expf(-hold * stroke->seconds));
}

/* Neighbours drag on each other, as if in syrup. They also drift a little apart, since a neck
 * between two balls is finer to look at than one ball hidden in another. */
static void jostle(am_swarm *swarm, am_swarm_def def)
{
    const float reach = am_square(8 * def.radius), rate = 0.3f * def.viscosity * def.viscosity;
    for (am_ball *a = swarm->balls; a < swarm->balls + def.count; a++) {
        for (am_ball *b = swarm->balls; b < a; b++) {
            am_vec2 apart = am_sub(a->position, b->position);
            float nearness = 1 - am_dot(apart, apart) / reach;
            if (nearness <= 0) continue;
            am_vec2 exchange = am_scale(am_sub(b->thrown, a->thrown), rate * nearness * nearness);
            a->thrown = am_add(a->thrown, exchange);
            b->thrown = am_sub(b->thrown, exchange);

            float distance = am_length(apart) + 1e-6f,
                  overlap = am_max(1.5f * def.radius * (a->size + b->size) - distance, 0);
            am_vec2 parting = am_scale(apart, 0.8f * def.speed * overlap / distance);
            a->drift = am_add(a->drift, parting);
            b->drift = am_sub(b->drift, parting);
        }
    }
}

/* The walls are springs, which a ball starts to feel as its edge touches them. */
static float rebound(float position, float radius, float length)
{
    return 120 * AM_TICK * (am_max(radius - position, 0) - am_max(position + radius - length, 0));
}

static void move_ball(const am_swarm *swarm, am_ball *ball, am_swarm_def def, const am_tick *tick)
{
    float radius = am_min(1.2f * def.radius * ball->size, 0.4f); /* neighbours swell it */
    for (int i = 0; i < tick->stroke_count; i++)
        if (tick->strokes[i].kind != AM_STROKE_HOVER) feel(ball, radius, &tick->strokes[i]);
    am_vec2 walls = {rebound(ball->position.x, radius, swarm->world.x),
                     rebound(ball->position.y, radius, swarm->world.y)};
    ball->thrown = am_add_scaled(am_add(ball->thrown, walls), tick->jolt, -0.5f);
    ball->thrown =
        am_limit(am_scale(ball->thrown, expf(-def.damping * AM_TICK)), fastest(def.radius));

    ball->drift = am_limit(ball->drift, 0.6f * fastest(def.radius));
    ball->position = am_add_scaled(ball->position, am_add(ball->drift, ball->thrown), AM_TICK);
}

/* The pointer's own void, or a closed one, or NULL. */
static am_void *void_for(am_swarm *swarm, int pointer)
{
    am_void *closed = NULL;
    for (am_void *hole = swarm->voids; hole < swarm->voids + AM_MAX_VOIDS; hole++) {
        if (hole->openness > 0 && hole->pointer == pointer) return hole;
        if (hole->openness == 0 && !closed) closed = hole;
    }
    return closed;
}

static void move_voids(am_swarm *swarm, const am_tick *tick)
{
    const float closing_rate = 4, opening_rate = 10; /* a second */
    for (am_void *hole = swarm->voids; hole < swarm->voids + AM_MAX_VOIDS; hole++) {
        hole->openness = am_max(hole->openness - closing_rate * AM_TICK, 0);
        hole->velocity = (am_vec2){0};
    }
    for (const am_stroke *stroke = tick->strokes; stroke < tick->strokes + tick->stroke_count;
         stroke++) {
        am_void *hole = stroke->kind == AM_STROKE_PULL ? NULL : void_for(swarm, stroke->pointer);
        if (!hole) continue;
        float openness =
            am_min(hole->openness + (closing_rate + opening_rate) * stroke->seconds, 1);
        *hole = (am_void){stroke->pointer, stroke->to, stroke->velocity, stroke->radius, openness};
    }
}

static void move_balls(am_swarm *swarm, am_swarm_def def, const am_tick *tick)
{
    for (am_ball *ball = swarm->balls; ball < swarm->balls + def.count; ball++)
        ball->drift =
            am_scale(am_sub(wandering_point(swarm, ball), ball->position), 0.6f * def.speed);
    jostle(swarm, def);
    for (int i = 0; i < def.count; i++)
        move_ball(swarm, &swarm->balls[i], def, tick);
}

void am_swarm_step(am_swarm *swarm, am_swarm_def def, const am_tick *tick)
{
    swarm->wandered += def.speed * AM_TICK;
    move_balls(swarm, def, tick);
    move_voids(swarm, tick);
}

void am_swarm_settle(am_swarm *swarm, am_swarm_def def)
{
    const am_swarm_def calm = {def.count, def.radius, .speed = 3, .damping = 12};
    for (int tick = 0; tick < AM_TICKS_PER_SECOND / 2; tick++)
        move_balls(swarm, calm, &(am_tick){0});
    for (int i = 0; i < def.count; i++)
        swarm->balls[i].thrown = swarm->balls[i].drift = (am_vec2){0};
}
