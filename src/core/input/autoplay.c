#include "input/autoplay.h"

/* It follows the pointer's radius and force this far. Any more, and the picture could flash. */
#define WIDEST 0.11f
#define HARDEST 1.2f

/* What the hand can do. Each is varied a little, and mirrored at random. */
static const struct {
    am_stroke_kind kind;
    float length, first_bend, last_bend, seconds, rest;
} repertoire[] = {
    {AM_STROKE_PUSH, 1.5f, 3.4f, -3.4f, 1.7f, 0.7f}, /* a long S */
    {AM_STROKE_PUSH, 1.7f, 0.5f, 9.0f, 2.2f, 0.8f},  /* a spiral, tightening */
    {AM_STROKE_PUSH, 1.1f, 1.0f, 0.2f, 0.5f, 1.6f},  /* a flick */
    {AM_STROKE_PULL, 1.4f, 2.0f, 5.0f, 2.3f, 0.6f},  /* gathering up */
    {AM_STROKE_PUSH, 2.0f, -6.5f, 6.5f, 2.4f, 0.8f}, /* most of a figure of eight */
    {AM_STROKE_PUSH, 1.2f, -0.6f, 2.4f, 0.7f, 1.8f}, /* a swoosh */
};

static int to_ticks(float seconds)
{
    return (int)(seconds * AM_TICKS_PER_SECOND);
}

/* The share of the way that a human reach has covered: the curve of least jerk. */
static float reach(float t)
{
    return t * t * t * (10 + t * (6 * t - 15));
}

static void move_pen(am_gesture *gesture, int tick)
{
    /* Leaving out the very ends makes the hand land and lift while still moving. */
    const float lead = 0.12f, first = reach(lead), span = 1 - 2 * first;
    float before = reach(am_lerp(lead, 1 - lead, (float)tick / (float)gesture->ticks));
    float after = reach(am_lerp(lead, 1 - lead, (float)(tick + 1) / (float)gesture->ticks));
    float step = (after - before) / span * gesture->length;
    gesture->heading += step * am_lerp(gesture->first_bend, gesture->last_bend, before);
    gesture->position = am_add_scaled(gesture->position, am_direction(gesture->heading), step);
}

/* Starts a gesture, placed so that its middle passes through `through`. */
static void begin(am_autoplay *autoplay, am_gesture gesture, am_vec2 through)
{
    am_gesture rehearsal = gesture;
    for (int tick = 0; tick < gesture.ticks / 2; tick++)
        move_pen(&rehearsal, tick);
    gesture.position = am_sub(through, rehearsal.position);
    autoplay->gesture = gesture;
    autoplay->tick = 0;
}

static void improvise(am_autoplay *autoplay)
{
    am_random *random = &autoplay->random;
    int move = autoplay->gestures++ % AM_COUNT(repertoire);
    float size = am_random_between(random, 0.85f, 1.1f);
    float bend = (am_random_below(random, 2) ? 1.0f : -1.0f) / size;
    float heading = am_random_between(random, -0.7f, 0.7f);
    heading += AM_PI * (float)am_random_below(random, 2);
    am_vec2 through = am_scale(am_direction(am_random_between(random, 0, AM_TAU)), 0.12f);

    am_gesture gesture = {
        .kind = repertoire[move].kind,
        .length = size * repertoire[move].length,
        .first_bend = bend * repertoire[move].first_bend,
        .last_bend = bend * repertoire[move].last_bend,
        .ticks = to_ticks(repertoire[move].seconds),
        .rest_ticks = to_ticks(repertoire[move].rest),
    };
    /* `heading` is meant for the middle, so take off the turn made on the way there. */
    gesture.heading = heading - gesture.length * (3 * gesture.first_bend + gesture.last_bend) / 8;
    begin(autoplay, gesture, through);
}

void am_autoplay_restart(am_autoplay *autoplay, uint64_t seed)
{
    *autoplay = (am_autoplay){.playing = autoplay->playing, .random = {seed}};
}

void am_autoplay_flourish(am_autoplay *autoplay)
{
    am_gesture sweep = {AM_STROKE_PUSH, .heading = 0.45f, .length = 1.25f, -3.4f,
                        3.4f,           to_ticks(0.7f),   to_ticks(1.2f)};
    begin(autoplay, sweep, (am_vec2){0});
}

void am_autoplay_nudge(am_autoplay *autoplay)
{
    if (am_autoplay_is_busy(autoplay)) return;
    am_gesture tap = {AM_STROKE_PUSH, .length = 0.3f, 3, 3, to_ticks(0.25f), 0};
    tap.heading = am_random_between(&autoplay->random, 0, AM_TAU);
    begin(autoplay, tap, (am_vec2){0});
}

bool am_autoplay_is_busy(const am_autoplay *autoplay)
{
    return autoplay->playing || autoplay->tick < autoplay->gesture.ticks;
}

/* Gestures run along the world's long side, and bend away from its edges. */
static am_vec2 to_picture(am_vec2 position, am_vec2 world)
{
    if (world.y > world.x) position = (am_vec2){position.y, position.x};
    const float room = 0.46f;
    return (am_vec2){0.5f + room * tanhf(position.x / (room * world.x)),
                     0.5f + room * tanhf(position.y / (room * world.y))};
}

void am_autoplay_tick(am_autoplay *autoplay, am_strokes *strokes)
{
    am_gesture *gesture = &autoplay->gesture;
    if (autoplay->tick >= gesture->ticks + gesture->rest_ticks) {
        if (!autoplay->playing) return;
        improvise(autoplay);
    }
    int tick = autoplay->tick++;
    if (tick >= gesture->ticks) return;

    am_path path = {gesture->kind, .pressed = tick == 0, .pointer = AM_POINTER_AUTOPLAY,
                    .count = 2};
    path.points[0] = to_picture(gesture->position, strokes->world);
    move_pen(gesture, tick);
    path.points[1] = to_picture(gesture->position, strokes->world);
    const int first = strokes->count;
    am_strokes_add_path(strokes, &path);
    const float pressure = am_hand_pressure(((float)tick + 0.5f) / (float)gesture->ticks);
    for (int i = first; i < strokes->count; i++) {
        strokes->items[i].radius = pressure * am_min(strokes->radius, WIDEST);
        strokes->items[i].force = am_min(strokes->force, HARDEST);
    }
}
