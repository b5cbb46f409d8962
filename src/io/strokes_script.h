/* A stroke file in memory, shared by its reader and its player. */
#ifndef AMALGAM_IO_STROKES_SCRIPT_H
#define AMALGAM_IO_STROKES_SCRIPT_H

#include "io/strokes.h"

typedef struct stroke_event {
    double time;
    float x, y;
    int line;
    int pointer; /* as typed while reading; then a seat, from 0 to AM_MAX_POINTERS - 1 */
    int next;    /* the index of the event that the pointer moves on to, or -1 */
    am_touch_action action;
} stroke_event;

struct strokes {
    stroke_event *events; /* in order of time */
    int count;

    double now;
    int64_t ticks_sent;
    int events_sent;
    const stroke_event *latest[AM_MAX_POINTERS]; /* each seat's last event sent, or NULL */
};

/* Few enough that the ticks of the longest advance fit in the engine's queue. */
enum { STROKES_PER_TICK = 400 };

/* The touches of the next tick, with times from the start of the script. Returns how many. */
int strokes_take_tick(strokes *script, am_touch touches[STROKES_PER_TICK]);

#endif
