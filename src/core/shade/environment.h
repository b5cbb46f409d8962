/* The rooms that metal reflects: a dome of graded light, with soft boxes and dark flags hung in it.
 *
 * Directions are in the viewer's frame: x right, y down, z toward the viewer. Light is linear, and
 * 1 is a bright wall. */
#ifndef AM_SHADE_ENVIRONMENT_H
#define AM_SHADE_ENVIRONMENT_H

#include "base/color.h"

enum { AM_MAX_DOME_STOPS = 14, AM_MAX_PANELS = 12 };

typedef struct am_dome_stop {
    float height; /* the sine of the elevation, falling from stop to stop */
    am_rgb light;
} am_dome_stop;

/* A strip or sheet that curves round the metal, like a segment of an orange. One that is above
 * the horizon stands behind it. */
typedef struct am_panel {
    am_vec2 place;    /* where a ball of radius 1 shows its centre */
    am_vec2 size;     /* half its width and height, in radians; 0 ends the list */
    am_vec2 softness; /* of its sides, and of its ends */
    float roll;       /* radians, clockwise */
    am_rgb light;
    float foot; /* its opacity at the bottom; it is graded from 1 at the top */
} am_panel;

typedef struct am_environment {
    float pitch;  /* radians by which the horizon lies below what a flat surface reflects */
    float hills;  /* how far the horizon undulates */
    am_rgb sheen; /* the colour of the light that grazes the rim */
    am_dome_stop dome[AM_MAX_DOME_STOPS]; /* from 1 down to -1 */
    am_panel panels[AM_MAX_PANELS];
} am_environment;

extern const char *const am_environment_names[];
const am_environment *am_environment_at(int index);

#endif
