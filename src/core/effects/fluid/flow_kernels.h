#ifndef AM_FLUID_FLOW_KERNELS_H
#define AM_FLUID_FLOW_KERNELS_H

#include "effects/fluid/flow.h"

/* A `velocity` is a pair of grids. None of these minds the walls. */
typedef struct am_flow_kernels {
    void (*advect)(const am_grid *next, const am_grid *velocity, float seconds, float kept);
    void (*diffuse)(const am_grid *next, const am_grid *component, float amount);
    /* At the top left corner of each cell. */
    void (*curl)(const am_grid *curl, const am_grid *velocity);
    /* The force dwindles where the strength changes by less than `faint` a cell. */
    void (*confine)(const am_grid *velocity, const am_grid *curl, const am_grid *strength,
                    float amount, float faint);
    void (*push)(const am_grid *velocity, const am_stroke *stroke, const am_flow_forces *forces);
    void (*divergence)(const am_grid *divergence, const am_grid *velocity);
    void (*subtract_gradient)(const am_grid *velocity, const am_grid *pressure);
    void (*drift)(const am_grid *drift, const am_grid *velocity, float seconds);
    void (*magnitude)(const am_grid *magnitude, const am_grid *grid);
} am_flow_kernels;

AM_DECLARE_KERNELS(am_flow_kernels);

#endif
