/* Turns timed touch events into the strokes of each tick. */
#ifndef AM_INPUT_POINTERS_H
#define AM_INPUT_POINTERS_H

#include "input/strokes.h"

enum { AM_MAX_QUEUED_TOUCHES = 4096 };

typedef struct am_pointer {
    bool present;
    int64_t id;
    double time;  /* of the path's last point */
    am_path path; /* so far in this tick */
} am_pointer;

typedef struct am_pointers {
    am_pointer slots[AM_MAX_POINTERS];
    int queued;
    am_touch queue[AM_MAX_QUEUED_TOUCHES]; /* each delay counts from the next tick's start */
} am_pointers;

void am_pointers_queue(am_pointers *pointers, am_touch touch);
void am_pointers_release(am_pointers *pointers);
/* Brings events later than `delay` forward to it, when time is being dropped. */
void am_pointers_hurry(am_pointers *pointers, double delay);
/* Uses up one tick's worth of events. */
void am_pointers_tick(am_pointers *pointers, am_strokes *strokes);

#endif
