#include "base/stopwatch.h"

#include <pthread.h> /* where MinGW declares clock_gettime */
#include <string.h>
#include <time.h>

double am_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void am_stopwatch_lap(am_stopwatch *stopwatch, const char *name)
{
    int index = 0;
    while (index < stopwatch->count && strcmp(stopwatch->stages[index].name, name) != 0)
        index++;
    if (index == AM_MAX_STAGES) return;
    if (index == stopwatch->count) stopwatch->stages[stopwatch->count++] = (am_stage){name, 0};

    double now = am_now();
    stopwatch->stages[index].seconds += now - stopwatch->lap_start;
    stopwatch->lap_start = now;
}
