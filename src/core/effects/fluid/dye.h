/* What the flow carries: a fine grid with two 16-bit numbers in each cell.
 *
 * They are usually two inks. Their sum is how much dye there is, and their ratio its place in the
 * palette, so whatever is stirred together is still one of the palette's colours and never mud.
 * With a picture they are instead the point of it that the cell shows. */
#ifndef AM_FLUID_DYE_H
#define AM_FLUID_DYE_H

#include "base/cpu.h"
#include "field/tile.h"

/* The sum of the inks in fresh dye, and the width and height of a picture. The rest of the range is
 * room for overshoot. */
#define AM_DYE_FULL 49152.0f

/* The dye's tiles are narrower than a scan, to leave room for neighbours on either side. */
enum { AM_DYE_HALO = 8, AM_DYE_TILE_WIDTH = AM_TILE_WIDTH - AM_DYE_HALO, AM_DYE_TILE_HEIGHT = 96 };
/* Tiles defeat the processor's own prefetching, so kernels ask for the row this far below. */
enum { AM_DYE_FORESIGHT = 3 };

int am_dye_tile_count(const am_image *image);
am_tile am_dye_tile_at(const am_image *image, int index);

typedef struct am_carry_job {
    const am_image *target; /* of any size */
    const am_image *source;
    const am_grid *drift; /* two grids from am_flow_drift */
    float seconds;
    float loss;      /* the share of the way that it returns to rest */
    bool is_picture; /* at rest it is the unstirred picture; otherwise empty */
    float chance;    /* from 0 to 1, and different each time */
} am_carry_job;

/* Carries the whole dye. */
void am_dye_carry(const am_cpu *cpu, const am_carry_job *job);

typedef struct am_dye_kernels {
    am_task *carry; /* over the target's tiles, given an am_carry_job */
    void (*clear)(const am_image *dye, bool is_picture);
    /* Averages each two by two cells. `half` may start where `dye` does. */
    void (*halve)(const am_image *half, const am_image *dye);
} am_dye_kernels;

AM_DECLARE_KERNELS(am_dye_kernels);

#endif
