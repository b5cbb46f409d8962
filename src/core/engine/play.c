/* An engine in motion: it owns time, gathers each tick's strokes, and has the effect step and draw.
 */
#include "engine/engine.h"

#include <string.h>

/* Frames that add up to a tick but for rounding still make that tick. */
#define TOLERANCE 1e-9

/* How long any mode is taken to be answering a touch. */
enum { STIRRED_TICKS = 3 * AM_TICKS_PER_SECOND };

void am_engine_touch(am_engine *engine, am_touch touch)
{
    touch.delay = engine->ahead + fmax(touch.delay, 0);
    am_pointers_queue(&engine->pointers, touch);
}

void am_engine_release(am_engine *engine)
{
    am_pointers_release(&engine->pointers);
}
void am_engine_set_pointer_scale(am_engine *engine, float scale)
{
    engine->pointer_scale = scale;
}
void am_engine_set_autoplay(am_engine *engine, bool playing)
{
    engine->autoplay.playing = playing;
}
void am_engine_nudge(am_engine *engine)
{
    am_autoplay_nudge(&engine->autoplay);
}

void am_engine_shift(am_engine *engine, float x, float y)
{
    am_vec2 lag = am_add(engine->table_lag, (am_vec2){x, y});
    engine->table_lag = (am_vec2){am_clamp(lag.x, -0.5f, 0.5f), am_clamp(lag.y, -0.5f, 0.5f)};
    engine->stirred_ticks = STIRRED_TICKS;
}

/* Effects run between these two. */
static uint64_t enter(am_engine *engine)
{
    engine->stopwatch.lap_start = am_now();
    return am_flush_denormals();
}

static void leave(uint64_t entered)
{
    am_restore_denormals(entered);
}

void am_engine_flourish(am_engine *engine)
{
    am_autoplay_flourish(&engine->autoplay);
    if (!engine->effect || !engine->effect->flourish) return;
    uint64_t entered = enter(engine);
    engine->effect->flourish(engine->mode->state, &engine->scene);
    leave(entered);
}

void am_engine_reset(am_engine *engine)
{
    if (!engine->effect) return;
    uint64_t entered = enter(engine);
    engine->effect->reset(engine->mode->state, &engine->scene);
    leave(entered);
    engine->mode->ticks = 0;
    engine->stirred_ticks = STIRRED_TICKS;
    am_autoplay_restart(&engine->autoplay, engine->scene.seed);
}

/* A window moves in jumps. The table follows it smoothly; this is the change in its velocity. */
static am_vec2 move_table(am_engine *engine)
{
    const float share_per_tick = 0.25f;
    am_vec2 step = am_scale(engine->table_lag, share_per_tick), before = engine->table_velocity;
    engine->table_lag = am_sub(engine->table_lag, step);
    engine->table_velocity = am_scale(step, AM_TICKS_PER_SECOND);
    return am_sub(engine->table_velocity, before);
}

static void gather_strokes(am_engine *engine)
{
    const am_pointer_settings *pointer = am_settings_section(engine->settings, AM_SECTION_POINTER);
    am_strokes *strokes = &engine->strokes;
    strokes->world = engine->scene.world;
    strokes->radius = am_clamp(pointer->radius * engine->pointer_scale, 0.002f, 0.6f);
    strokes->force = pointer->force;
    strokes->hover = pointer->hover;
    strokes->count = 0;
    am_pointers_tick(&engine->pointers, strokes);
    am_autoplay_tick(&engine->autoplay, strokes);
    am_motion_tick(&engine->motion, strokes);
}

static bool is_touched(const am_strokes *strokes)
{
    for (int i = 0; i < strokes->count; i++)
        if (strokes->items[i].kind != AM_STROKE_HOVER || am_length(strokes->items[i].velocity) > 0)
            return true;
    return false;
}

static void run_tick(am_engine *engine)
{
    gather_strokes(engine);
    const am_strokes *strokes = &engine->strokes;
    engine->stirred_ticks =
        is_touched(strokes) ? STIRRED_TICKS : am_maxi(engine->stirred_ticks - 1, 0);
    am_tick tick = {(double)engine->mode->ticks++ * AM_EXACT_TICK, strokes->items, strokes->count,
                    move_table(engine)};
    engine->effect->step(engine->mode->state, &engine->scene, &tick);
}

void am_engine_advance(am_engine *engine, double seconds)
{
    if (!engine->effect || !(seconds > 0)) return;
    if (seconds > AM_MAX_ADVANCE + TOLERANCE) {
        seconds = AM_MAX_ADVANCE;
        am_pointers_hurry(&engine->pointers, engine->ahead + seconds);
    }
    uint64_t entered = enter(engine);
    engine->ahead += seconds;
    while (engine->ahead > AM_EXACT_TICK - TOLERANCE) {
        run_tick(engine);
        engine->ahead -= AM_EXACT_TICK;
    }
    if (engine->ahead < TOLERANCE) engine->ahead = 0;
    leave(entered);
}

void am_engine_render(am_engine *engine, am_image *target)
{
    if (!engine->effect) {
        for (int y = 0; y < target->height; y++)
            memset(am_image_row(target, y), 0, target->width * sizeof(uint32_t));
        return;
    }
    am_moment moment = {(double)engine->mode->ticks * AM_EXACT_TICK + engine->ahead,
                        (float)engine->ahead};
    uint64_t entered = enter(engine);
    engine->effect->draw(engine->mode->state, &engine->scene, moment, target);
    leave(entered);
}

am_activity am_engine_activity(const am_engine *engine)
{
    const am_effect *effect = engine->effect;
    if (!effect) return AM_ACTIVITY_STILL;
    if (engine->pointers.queued > 0 || am_autoplay_is_busy(&engine->autoplay) ||
        engine->scene.frame)
        return AM_ACTIVITY_STIRRED;
    am_activity own = effect->activity ? effect->activity(engine->mode->state, &engine->scene)
                                       : AM_ACTIVITY_AMBIENT;
    return engine->stirred_ticks > 0 ? AM_ACTIVITY_STIRRED : own;
}

int am_engine_take_stages(am_engine *engine, am_stage stages[AM_MAX_STAGES])
{
    int count = engine->stopwatch.count;
    memcpy(stages, engine->stopwatch.stages, count * sizeof *stages);
    engine->stopwatch.count = 0;
    return count;
}
