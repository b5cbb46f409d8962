/* How often to draw: as often as the display while anything is being done, less while the liquid
 * only drifts, and not at all once the picture has stopped changing. */
#ifndef AMALGAM_WINDOW_PACE_H
#define AMALGAM_WINDOW_PACE_H

#include "amalgam/engine.h"

typedef struct pace {
    double full_rate, idle_rate; /* frames a second */
    am_activity activity;
    double untouched; /* seconds since the last input */
    bool paused;
    bool watched; /* filmed, fed by video, or on show in full screen */
} pace;

/* Frames a second; 0 to sleep. */
double pace_rate(pace state);

#endif
