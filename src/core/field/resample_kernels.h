#ifndef AM_FIELD_RESAMPLE_KERNELS_H
#define AM_FIELD_RESAMPLE_KERNELS_H

#include "base/cpu.h"
#include "base/maths.h"

typedef struct am_resample_axis {
    int length;         /* of the source */
    float step, origin; /* source pixels for each target pixel, and before the first */
} am_resample_axis;

static inline int am_resample_taps(am_resample_axis axis)
{
    return am_mini((int)ceilf(2 * am_max(axis.step, 1)), axis.length);
}

/* The source pixels that one target pixel is made of. */
typedef struct am_tent {
    int first;
    float centre, radius; /* from the first */
    float scale;          /* makes the weights add up to one */
} am_tent;

static inline float am_tent_weight(am_tent tent, int tap)
{
    return am_max(tent.radius - fabsf((float)tap - tent.centre), 0) * tent.scale;
}

static inline am_tent am_tent_at(am_resample_axis axis, int index)
{
    int taps = am_resample_taps(axis);
    float centre = axis.origin + ((float)index + 0.5f) * axis.step - 0.5f;
    am_tent tent = {.radius = am_max(axis.step, 1), .scale = 1};
    tent.first = am_clampi((int)floorf(centre - tent.radius) + 1, 0, axis.length - taps);
    tent.centre = centre - (float)tent.first;
    float total = 0;
    for (int tap = 0; tap < taps; tap++)
        total += am_tent_weight(tent, tap);
    tent.scale = 1 / total;
    return tent;
}

typedef struct am_resample_job {
    const am_image *target, *source;
    am_resample_axis across, down;
    int taps; /* across, for each target column: its first source column and its weights */
    const int *firsts;
    const float *weights;
    int grain, sum_stride;
    float *sums; /* a row of source channels for each band */
} am_resample_job;

typedef struct am_resample_kernels {
    am_task *rows;
} am_resample_kernels;

AM_DECLARE_KERNELS(am_resample_kernels);

#endif
