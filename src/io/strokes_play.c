/* Playing a stroke file, a tick at a time and a little ahead of the engine.
 *
 * A tick's touches are its events, then the place that each travelling pointer has reached by the
 * tick's end. They depend on the script alone, so the frame rate cannot change them. */
#include "io/strokes_script.h"

#include <math.h>

/* Past this, only each seat's last press or release and last move are sent in a tick. */
enum { CROWDED = STROKES_PER_TICK - 3 * AM_MAX_POINTERS };

static am_touch touch_of(const stroke_event *event)
{
    return (am_touch){event->time, event->pointer, event->action, event->x, event->y};
}

static int take_events(strokes *script, double end, am_touch *touches)
{
    const stroke_event *last_press[AM_MAX_POINTERS] = {0}, *last_move[AM_MAX_POINTERS] = {0};
    int count = 0;
    for (; script->events_sent < script->count; script->events_sent++) {
        const stroke_event *event = &script->events[script->events_sent];
        if (event->time > end) break;
        script->latest[event->pointer] = event;
        if (count < CROWDED) {
            touches[count++] = touch_of(event);
        } else {
            bool moves = event->action == AM_TOUCH_MOVE;
            last_move[event->pointer] = moves ? event : NULL;
            if (!moves) last_press[event->pointer] = event;
        }
    }
    for (int seat = 0; seat < AM_MAX_POINTERS; seat++) {
        if (last_press[seat]) touches[count++] = touch_of(last_press[seat]);
        if (last_move[seat]) touches[count++] = touch_of(last_move[seat]);
    }
    return count;
}

static am_touch on_the_way(const stroke_event *from, const stroke_event *to, double time)
{
    float part = (float)((time - from->time) / (to->time - from->time));
    return (am_touch){time, from->pointer, AM_TOUCH_MOVE, from->x + part * (to->x - from->x),
                      from->y + part * (to->y - from->y)};
}

int strokes_take_tick(strokes *script, am_touch touches[STROKES_PER_TICK])
{
    double end = (double)++script->ticks_sent / AM_TICKS_PER_SECOND;
    int count = take_events(script, end, touches);
    for (int seat = 0; seat < AM_MAX_POINTERS; seat++) {
        const stroke_event *from = script->latest[seat];
        if (from && from->next >= 0 && from->time < end)
            touches[count++] = on_the_way(from, &script->events[from->next], end);
    }
    return count;
}

static void send_touches(strokes *script, am_engine *engine, double seconds)
{
    double last_tick = (script->now + seconds) * AM_TICKS_PER_SECOND + 1;
    while ((double)script->ticks_sent < last_tick) {
        am_touch touches[STROKES_PER_TICK];
        int count = strokes_take_tick(script, touches);
        for (int i = 0; i < count; i++) {
            touches[i].delay -= script->now;
            am_engine_touch(engine, touches[i]);
        }
    }
    script->now += seconds;
}

void strokes_advance(strokes *script, am_engine *engine, double seconds)
{
    int steps = (int)ceil(seconds / AM_MAX_ADVANCE);
    for (int i = 0; i < steps; i++) {
        if (script) send_touches(script, engine, seconds / steps);
        am_engine_advance(engine, seconds / steps);
    }
}
