/* Laying fresh dye along a stroke, in streaks that the flow then draws out into filaments. */
#ifndef AM_FLUID_PAINT_H
#define AM_FLUID_PAINT_H

#include "effects/fluid/dye.h"
#include "effects/fluid/flow.h"

typedef struct am_paint_job {
    const am_image *dye;
    am_vec2 world;
    am_sprinkler sprinkler;
    float hue_phase; /* in turns: fresh dye goes through the palette and back in one */
    float pulse;     /* from 0 to 1: how much dye a slow pointer gives just now */
} am_paint_job;

typedef struct am_paint_kernels {
    void (*paint)(const am_paint_job *job, const am_stroke *stroke, const am_tile *within);
} am_paint_kernels;

AM_DECLARE_KERNELS(am_paint_kernels);

#endif
