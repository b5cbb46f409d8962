/* Copying a grid into one of another size. */
#ifndef AM_FIELD_STRETCH_H
#define AM_FIELD_STRETCH_H

#include "base/cpu.h"
#include "base/grid.h"

/* Bilinear, so shrink by two at most unless the source is smooth. */
void am_stretch(const am_cpu *cpu, const am_grid *target, const am_grid *source);

typedef struct am_stretch_job {
    const am_grid *target, *source;
} am_stretch_job;

typedef struct am_stretch_kernels {
    am_task *tiles;
} am_stretch_kernels;

AM_DECLARE_KERNELS(am_stretch_kernels);

#endif
