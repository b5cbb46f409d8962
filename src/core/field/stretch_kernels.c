#include "field/stretch.h"

#include "field/scan.h"

static void stretch_tiles(const void *argument, int begin, int end)
{
    const am_stretch_job *job = argument;
    for (int index = begin; index < end; index++) {
        am_tile tile = am_grid_tile_at(job->target, index);
        am_scan scan;
        am_scan_begin(&scan, job->source, 1, &tile);
        for (int y = tile.top; y < tile.bottom; y++) {
            am_vf down = am_scan_row(&scan, y);
            float *row = am_grid_row(job->target, y) + tile.left;
            for (int i = 0; i < scan.vectors; i++)
                am_vstore(row + i * AM_LANES, am_scan_at(&scan, 0, i, down));
        }
    }
}

AM_DEFINE_KERNELS(am_stretch_kernels) = {stretch_tiles};
