/* The inside of am_engine, shared by the files of this folder. */
#ifndef AM_ENGINE_ENGINE_H
#define AM_ENGINE_ENGINE_H

#include "effects/effect.h"
#include "engine/settings.h"
#include "input/autoplay.h"
#include "input/motion.h"
#include "input/pointers.h"

/* A mode's liquid, kept while another mode is shown. */
typedef struct am_mode_state {
    void *state; /* NULL until the mode is first shown */
    int64_t ticks;
} am_mode_state;

struct am_engine {
    am_cpu cpu;
    am_stopwatch stopwatch;

    const am_effect *effect; /* NULL until settings are applied */
    am_mode_state *mode, modes[AM_MAX_MODES];
    am_scene scene;
    am_settings *settings;
    am_assets assets;
    am_image frame;

    double ahead;      /* seconds since the last tick */
    int stirred_ticks; /* counts down from the last touch */

    am_pointers pointers;
    am_autoplay autoplay;
    am_motion motion;
    am_strokes strokes;
    float pointer_scale;
    am_vec2 table_lag, table_velocity;
};

#endif
