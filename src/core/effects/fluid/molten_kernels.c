#include "effects/fluid/molten.h"

#include "effects/fluid/dye_scan.h"
#include "field/stencil.h"

/* Into fine[0], from 0 to 1. Plenty of dye is hardly deeper than enough, as in a puddle. */
static void gather(const void *argument, int begin, int end)
{
    const am_molten_job *job = argument;
    const am_grid *depth = &job->molten->fine[0];
    for (int index = begin; index < end; index++) {
        const am_tile tile = am_grid_tile_at(depth, index);
        am_dye_scan dye;
        am_dye_scan_begin(&dye, job->dye, &tile);
        for (int y = tile.top; y < tile.bottom; y++) {
            const am_vw dye_down = am_dye_scan_row(&dye, y);
            for (int i = 0, x = tile.left; x < tile.right; i++, x += AM_LANES) {
                am_vw inks = am_dye_scan_at(&dye, i, dye_down);
                am_vf amount = am_vlow_word(inks) + am_vhigh_word(inks);
                am_vstore(am_grid_row(depth, y) + x, amount / (amount + 0.25f * AM_DYE_FULL));
            }
        }
    }
}

/* A step up where the dye begins, which blurring rounds into a thick edge, and folds on top. */
AM_INLINE am_vf swelling(am_vf depth)
{
    const float shore = 0.1f, edge_width = 0.12f, folds = 8;
    const float thickness = 0.0012f; /* short sides squared */
    return thickness * (am_vsmoothstep(shore, shore + edge_width, depth) - 0.8f +
                        folds * am_vpositive(depth - shore));
}

/* From the two blurs, in fine[1] and coarse[1], to the shader's u in fine[0]. */
static void swell(const void *argument, int begin, int end)
{
    const am_molten *molten = ((const am_molten_job *)argument)->molten;
    const am_grid *u = &molten->fine[0];
    for (int index = begin; index < end; index++) {
        const am_tile tile = am_grid_tile_at(u, index);
        am_scan wide;
        am_scan_begin(&wide, &molten->coarse[1], 1, &tile);
        for (int y = tile.top; y < tile.bottom; y++) {
            const am_vf down = am_scan_row(&wide, y);
            for (int i = 0, x = tile.left; x < tile.right; i++, x += AM_LANES) {
                am_vf narrow = am_vload(am_grid_row(&molten->fine[1], y) + x);
                am_vf depth = 0.2f * narrow + 0.8f * am_scan_at(&wide, 0, i, down);
                am_vstore(am_grid_row(u, y) + x, swelling(depth));
            }
        }
    }
}

static void slope(const void *argument, int begin, int end)
{
    const am_molten_job *job = argument;
    const am_grid *fields = job->molten->surface.fields, *u = &fields[AM_SURFACE_U];
    const am_vec2 per_cell = {(float)u->width / job->world.x, (float)u->height / job->world.y};
    for (int y = begin; y < end; y++) {
        for (int x = 0; x < u->width; x += AM_LANES) {
            am_vstore(am_grid_row(&fields[AM_SURFACE_GX], y) + x,
                      per_cell.x * am_vslope(am_grid_row(u, y) + x, 1));
            am_vstore(am_grid_row(&fields[AM_SURFACE_GY], y) + x,
                      per_cell.y * am_vslope(am_grid_row(u, y) + x, u->stride));
        }
    }
}

AM_DEFINE_KERNELS(am_molten_kernels) = {gather, swell, slope};
