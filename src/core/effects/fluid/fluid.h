/* Fluid: dye stirred into a shallow tray of liquid. */
#ifndef AM_FLUID_FLUID_H
#define AM_FLUID_FLUID_H

#include "base/random.h"
#include "effects/effect.h"
#include "effects/fluid/flow.h"
#include "effects/fluid/luminous.h"
#include "effects/fluid/marble.h"
#include "effects/fluid/molten.h"

/* Short sides squared a second, at a `viscosity` of 1. It grows as the cube of the setting. */
#define AM_HONEY_VISCOSITY 0.01f

enum { AM_FLUID_DYE, AM_FLUID_METAL };

typedef struct am_fluid_settings {
    float viscosity, damping, fade, curl, splat_force, coast;
    am_palette palette;
    float hue_speed, bloom, sunrays, relief;
    int surface, velocity_resolution, dye_resolution;
} am_fluid_settings;

/* Everything whose size follows the world's shape and the resolutions. */
typedef struct am_tray {
    am_flow flow;
    am_grid drift[2], spare_drift[2]; /* how the dye moves in the coming step */
    am_image dye, spare_dye;
    am_luminous luminous;
    am_molten molten;
} am_tray;

typedef struct am_fluid {
    am_tray tray;
    am_marble marble;
    am_colors colors;
    am_random random;
    float idle;      /* seconds since the last stroke */
    float held;      /* seconds since the last stroke that moved */
    float pace;      /* 1 while it coasts, easing to 0 when it has stopped */
    double clock;    /* seconds at that pace, so that metal stops gleaming when it stops moving */
    float hue_phase; /* in turns: see am_paint_job */
} am_fluid;

/* Advances by `seconds`, which is a tick except in the flourish. */
void am_fluid_step(am_fluid *fluid, const am_scene *scene, const am_stroke *strokes,
                   int stroke_count, float seconds);
void am_fluid_flourish(void *state, const am_scene *scene);

#endif
