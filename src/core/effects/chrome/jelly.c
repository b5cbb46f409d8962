#include "effects/chrome/jelly.h"

/* Spring constants, per second squared. */
#define HOME 42.0f
#define GRIP 26.0f
#define RIM 8.0f    /* any stiffer, and a big ball's wobble could flash */
#define WALL 420.0f /* for each point of the rim */

/* The least viscosity that the quicker harmonics feel, or they too could flash. */
#define THINNEST 0.11f

enum { SUB_STEPS = 4, RIM_POINTS = 24 };

/* How a pull is shared among the harmonics, to make a teardrop that points along it. */
static const float teardrop[AM_JELLY_HARMONICS] = {0, 0, 0.30f, 0.15f, 0.07f, 0.03f, 0.012f};

/* The stroke that holds the ball in this tick, or NULL. A pointer catches the ball as it touches
 * it; the right button draws it in from anywhere. */
static const am_stroke *find_holder(am_jelly *jelly, float radius, am_vec2 centre,
                                    const am_tick *tick)
{
    const am_stroke *holder = NULL;
    bool kept = false;
    for (const am_stroke *stroke = tick->strokes; stroke < tick->strokes + tick->stroke_count;
         stroke++) {
        if (stroke->kind == AM_STROKE_HOVER) continue;
        if (jelly->held && stroke->pointer == jelly->holder && !stroke->pressed) {
            holder = stroke;
            kept = true;
        } else if (!kept && (stroke->kind == AM_STROKE_PULL ||
                             am_stroke_distance(stroke, centre) < radius)) {
            holder = stroke;
        }
    }
    if (holder && !kept) {
        jelly->holder = holder->pointer;
        jelly->grip = am_limit(am_sub(holder->from, centre),
                               holder->kind == AM_STROKE_PULL ? 0 : 0.7f * radius);
    }
    jelly->held = holder != NULL;
    return holder;
}

/* Sets the rim moving outward at `speed` radii a second, most of all at `angle`. */
static void knock(am_jelly *jelly, float angle, float speed)
{
    for (int k = 2; k < AM_JELLY_HARMONICS; k++)
        jelly->rate[k] =
            am_add_scaled(jelly->rate[k], am_direction((float)k * angle), speed / (float)k);
}

/* A finger in the ball drags it along, dents the side that it enters and bulges the far one. */
static void stir(am_jelly *jelly, float radius, am_vec2 centre, const am_stroke *stroke)
{
    am_vec2 place = am_scale(am_sub(stroke->to, centre), 1 / radius);
    float out = am_length(place), angle = atan2f(place.y, place.x);
    float contact = stroke->force * am_smoothstep(1 + stroke->radius / radius, 0.9f, out);
    am_vec2 slip = am_limit(am_sub(stroke->velocity, jelly->rate[AM_JELLY_CENTRE]), 4);

    jelly->rate[AM_JELLY_CENTRE] =
        am_add_scaled(jelly->rate[AM_JELLY_CENTRE], slip, 3 * contact * stroke->seconds);
    knock(jelly, angle,
          contact * out *
              (9 * am_dot(slip, place) * stroke->seconds - (stroke->pressed ? 0.8f : 0)));
}

static void swing(am_jelly *jelly, am_jelly_def def, am_vec2 pull)
{
    const float dt = AM_TICK / SUB_STEPS;
    float stretch = tanhf(1.1f * am_length(pull) / def.radius), angle = atan2f(pull.y, pull.x);
    for (int k = 1; k < AM_JELLY_HARMONICS; k++) {
        bool whole = k == AM_JELLY_CENTRE;
        float stiffness = whole ? HOME : RIM * (float)(k * (k - 1) * (k + 2));
        am_vec2 rest = whole ? am_scale(pull, GRIP / HOME)
                             : am_scale(am_direction((float)k * angle), stretch * teardrop[k]);
        float thickness = am_max(def.viscosity, k > 2 ? THINNEST : 0);
        float drag = def.damping + thickness * thickness * 4 * (float)(k * k) +
                     (whole && jelly->held ? 3.0f : 0);

        am_vec2 rate = am_add_scaled(jelly->rate[k], am_sub(rest, jelly->shape[k]), stiffness * dt);
        jelly->rate[k] = am_scale(rate, expf(-2 * drag * dt));
        jelly->shape[k] = am_add_scaled(jelly->shape[k], jelly->rate[k], dt);
    }
}

/* The picture's edges push back any of the rim that passes them, which stops the ball and squashes
 * it. They stand a little inside, to leave room for breathing, but never touch a ball at rest. */
static void press_on_walls(am_jelly *jelly, float radius, am_vec2 world)
{
    const float dt = AM_TICK / SUB_STEPS, inset = 0.04f;
    const am_vec2 room = {am_max(world.x / 2 - inset, radius), am_max(world.y / 2 - inset, radius)};
    for (int i = 0; i < RIM_POINTS; i++) {
        am_vec2 ways[AM_JELLY_HARMONICS];
        float out = 1;
        for (int k = 1; k < AM_JELLY_HARMONICS; k++) {
            ways[k] = am_direction(AM_TAU * (float)(k * i) / RIM_POINTS);
            if (k != AM_JELLY_CENTRE) out += am_dot(jelly->shape[k], ways[k]);
        }
        am_vec2 point = am_add_scaled(jelly->shape[AM_JELLY_CENTRE], ways[1], out * radius);
        am_vec2 inside = {am_clamp(point.x, -room.x, room.x), am_clamp(point.y, -room.y, room.y)};
        am_vec2 push = am_scale(am_sub(inside, point), WALL * dt);
        jelly->rate[AM_JELLY_CENTRE] = am_add(jelly->rate[AM_JELLY_CENTRE], push);
        for (int k = 2; k < AM_JELLY_HARMONICS; k++)
            jelly->rate[k] = am_add_scaled(jelly->rate[k], ways[k], am_dot(push, ways[1]) / radius);
    }
}

/* Resists smoothly as a harmonic nears its limit, so that the rim never folds over. */
static void restrain(am_jelly *jelly, am_vec2 world)
{
    for (int k = 1; k < AM_JELLY_HARMONICS; k++) {
        float limit =
            k == AM_JELLY_CENTRE ? 0.6f * am_max(world.x, world.y) : 1.15f * teardrop[k] + 0.01f;
        float nearness = am_smoothstep(0.7f * limit, 1.1f * limit, am_length(jelly->shape[k]));
        if (am_dot(jelly->rate[k], jelly->shape[k]) > 0)
            jelly->rate[k] = am_scale(jelly->rate[k], 1 - 0.5f * nearness);
        jelly->shape[k] = am_limit(jelly->shape[k], limit);
    }
}

void am_jelly_step(am_jelly *jelly, am_jelly_def def, am_vec2 world, const am_tick *tick)
{
    am_vec2 home = am_scale(world, 0.5f), centre = am_add(home, jelly->shape[AM_JELLY_CENTRE]);
    const am_stroke *holder = find_holder(jelly, def.radius, centre, tick);
    for (int i = 0; i < tick->stroke_count; i++)
        if (tick->strokes[i].kind != AM_STROKE_HOVER)
            stir(jelly, def.radius, centre, &tick->strokes[i]);
    jelly->rate[AM_JELLY_CENTRE] = am_add_scaled(jelly->rate[AM_JELLY_CENTRE], tick->jolt, -0.5f);
    knock(jelly, atan2f(-tick->jolt.y, -tick->jolt.x), am_length(tick->jolt));

    for (int step = 0; step < SUB_STEPS; step++) {
        press_on_walls(jelly, def.radius, world);
        am_vec2 gripped = am_add(am_add(home, jelly->shape[AM_JELLY_CENTRE]), jelly->grip);
        swing(jelly, def,
              holder ? am_scale(am_sub(holder->to, gripped), holder->force) : (am_vec2){0});
        restrain(jelly, world);
    }
}
