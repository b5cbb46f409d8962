/* The settings that say how things look, whatever the mode: [metal] and [display]. */
#ifndef AM_SHADE_LOOK_H
#define AM_SHADE_LOOK_H

#include "params/palette.h"
#include "params/param.h"

typedef struct am_metal_settings {
    int material; /* see material.h */
    uint32_t tint;
    int environment; /* see environment.h; -1 for a picture */
    am_bands bands;
    float roughness, lean, tilt, lights, glint, glint_speed, glint_width;
} am_metal_settings;

typedef struct am_display_settings {
    uint32_t background; /* 0 is transparent */
    float vignette, shadow;
    int resolution, filter, fps, idle_fps; /* for the caller; the engine does not read them */
} am_display_settings;

extern const am_section am_metal_section, am_display_section;

#endif
