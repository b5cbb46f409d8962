/* The rooms that metal reflects: a dome of graded light, with soft boxes and dark flags hung in it.
 *
 * Directions are in the viewer's frame: x right, y down, z toward the viewer. Light is linear, and
 * 1 is a bright wall. */
#ifndef AM_SHADE_ENVIRONMENT_H
#define AM_SHADE_ENVIRONMENT_H

#include "base/color.h"

enum { AM_MAX_DOME_STOPS = 12, AM_MAX_PANELS = 12 };

typedef struct am_dome_stop {
    float height; /* the sine of the elevation, falling from stop to stop */
    am_rgb light;
} am_dome_stop;

/* A rounded rectangle that faces the metal and hides what is behind it. */
typedef struct am_panel {
    am_vec2 place;      /* where a ball of radius 1 shows its centre */
    am_vec2 size;       /* half its width and height, at a distance of 1 */
    float roll;         /* radians, clockwise */
    float softness;     /* of its edge; 0 ends the list */
    am_rgb top, bottom; /* graded from one to the other */
} am_panel;

typedef struct am_environment {
    float pitch; /* radians by which the horizon lies below what a flat surface reflects */
    float hills; /* how far the horizon undulates */
    am_dome_stop dome[AM_MAX_DOME_STOPS]; /* from 1 down to -1 */
    am_panel panels[AM_MAX_PANELS];
} am_environment;

extern const char *const am_environment_names[];
const am_environment *am_environment_at(int index);

#endif
