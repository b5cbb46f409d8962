/* Adds up wall-clock time by named stage, for `amalgam bench`. */
#ifndef AM_BASE_STOPWATCH_H
#define AM_BASE_STOPWATCH_H

#include "amalgam/engine.h"

typedef struct am_stopwatch {
    double lap_start;
    int count;
    am_stage stages[AM_MAX_STAGES];
} am_stopwatch;

/* Seconds on a clock that never goes back. */
double am_now(void);

/* Gives the time since lap_start to the stage called `name`, a string literal. */
void am_stopwatch_lap(am_stopwatch *stopwatch, const char *name);

#endif
