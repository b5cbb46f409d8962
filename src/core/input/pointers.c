#include "input/pointers.h"

#include <stddef.h>

/* An event this close after a tick's end belongs to it, however its time was rounded. */
#define TOLERANCE 1e-7
/* How far outside the picture a pointer is followed, in pictures. */
#define REACH 1.0f

/* The latest queued event of this pointer, or NULL. */
static am_touch *last_queued(am_pointers *pointers, int64_t id)
{
    for (int i = pointers->queued - 1; i >= 0; i--)
        if (pointers->queue[i].pointer == id) return &pointers->queue[i];
    return NULL;
}

void am_pointers_queue(am_pointers *pointers, am_touch touch)
{
    touch.x = am_clamp(touch.x, -REACH, 1 + REACH);
    touch.y = am_clamp(touch.y, -REACH, 1 + REACH);
    /* A flood of motion thins out first, which leaves room for presses and releases. */
    if (touch.action == AM_TOUCH_MOVE && pointers->queued >= AM_MAX_QUEUED_TOUCHES * 7 / 8) {
        am_touch *last = last_queued(pointers, touch.pointer);
        if (last && last->action == AM_TOUCH_MOVE) {
            *last = touch;
            return;
        }
    }
    if (pointers->queued == AM_MAX_QUEUED_TOUCHES) am_pointers_release(pointers);
    pointers->queue[pointers->queued++] = touch;
}

void am_pointers_release(am_pointers *pointers)
{
    pointers->queued = 0;
    for (int i = 0; i < AM_MAX_POINTERS; i++)
        pointers->slots[i].present = false;
}

void am_pointers_hurry(am_pointers *pointers, double delay)
{
    for (int i = 0; i < pointers->queued; i++)
        pointers->queue[i].delay = fmin(pointers->queue[i].delay, delay);
}

static am_vec2 position(const am_pointer *pointer)
{
    return pointer->path.points[pointer->path.count - 1];
}

static void move_to(am_pointer *pointer, am_vec2 point)
{
    am_path *path = &pointer->path;
    if (path->count == AM_MAX_PATH) { /* keep every other point */
        path->count /= 2;
        for (int i = 1; i < path->count; i++)
            path->points[i] = path->points[2 * i];
    }
    path->points[path->count++] = point;
}

static void restart_path(am_pointer *pointer, am_vec2 point, bool pressed)
{
    pointer->path.points[0] = point;
    pointer->path.count = 1;
    pointer->path.pressed = pressed;
}

/* The pointer that `touch` is about, which appears if it is new. NULL if there is no room. */
static am_pointer *pointer_for(am_pointers *pointers, const am_touch *touch)
{
    am_pointer *vacant = NULL;
    for (am_pointer *slot = pointers->slots; slot < pointers->slots + AM_MAX_POINTERS; slot++) {
        if (slot->present && slot->id == touch->pointer) return slot;
        if (!slot->present && !vacant) vacant = slot;
    }
    if (!vacant) return NULL;
    *vacant = (am_pointer){
        .present = true, .id = touch->pointer, .path.pointer = (int)(vacant - pointers->slots)};
    restart_path(vacant, (am_vec2){touch->x, touch->y}, false);
    return vacant;
}

static void handle(am_pointer *pointer, const am_touch *touch, am_strokes *strokes)
{
    am_vec2 point = {touch->x, touch->y};
    move_to(pointer, point);
    pointer->time = fmax(touch->delay, pointer->time);
    if (touch->action == AM_TOUCH_MOVE) return;

    if (pointer->path.kind != AM_STROKE_HOVER) am_strokes_add_path(strokes, &pointer->path);
    pointer->present = touch->action != AM_TOUCH_UP;
    pointer->path.kind = touch->action == AM_TOUCH_RIGHT ? AM_STROKE_PULL : AM_STROKE_PUSH;
    restart_path(pointer, point, true);
}

/* Carries a pointer toward its next event, as far as it gets by the tick's end. */
static void finish_tick(const am_pointers *pointers, am_pointer *pointer, am_strokes *strokes)
{
    const am_touch *next = pointers->queue, *end = next + pointers->queued;
    while (next < end && next->pointer != pointer->id)
        next++;
    if (next < end) {
        double share =
            fmax(AM_EXACT_TICK - pointer->time, 0) / (next->delay + AM_EXACT_TICK - pointer->time);
        move_to(pointer, am_mix(position(pointer), (am_vec2){next->x, next->y},
                                am_clamp((float)share, 0, 1)));
    }
    am_strokes_add_path(strokes, &pointer->path);
    restart_path(pointer, position(pointer), false);
    pointer->time = 0;
}

void am_pointers_tick(am_pointers *pointers, am_strokes *strokes)
{
    int kept = 0;
    for (int i = 0; i < pointers->queued; i++) {
        am_touch touch = pointers->queue[i];
        if (touch.delay > AM_EXACT_TICK + TOLERANCE) {
            touch.delay -= AM_EXACT_TICK;
            pointers->queue[kept++] = touch;
            continue;
        }
        am_pointer *pointer = pointer_for(pointers, &touch);
        if (pointer) handle(pointer, &touch, strokes);
    }
    pointers->queued = kept;
    for (int i = 0; i < AM_MAX_POINTERS; i++)
        if (pointers->slots[i].present) finish_tick(pointers, &pointers->slots[i], strokes);
}
