#include "effects/fluid/marble.h"

#include "base/pixels.h"
#include "effects/fluid/dye_scan.h"

AM_INLINE am_vw distance(am_vw a, am_vw b)
{
    return am_vsubtract_saturating(a, b) | am_vsubtract_saturating(b, a);
}

/* Where in the atlas a vector of pixels looks. `spread` is how far apart their places are. */
AM_INLINE am_vpair look_at(const am_marble *marble, am_vw place, am_vw spread, am_vw dither)
{
    const am_vec2 texels = {(float)marble->size.width / AM_DYE_FULL,
                            (float)marble->size.height / AM_DYE_FULL};
    am_vf footprint = am_vmax(texels.x * am_vlow_word(spread), texels.y * am_vhigh_word(spread));
    footprint *= 0.9f + 0.003f * am_vlow_word(dither); /* which blends each level into the next */
    am_vf scale = am_vlevel_scale(am_vclamp(footprint, 1, 1 << (AM_MARBLE_LEVELS - 1)));
    am_vf x = am_vmin(scale * texels.x * am_vlow_word(place) - 0.5f,
                      scale * (float)marble->size.width - 1);
    am_vf y = am_vmin(scale * texels.y * am_vhigh_word(place) - 0.5f,
                      scale * (float)marble->size.height - 1);
    return (am_vpair){(am_vu)am_vpositive(x),
                      (am_vu)(am_vpositive(y) + (1 - scale) * (float)marble->atlas.height)};
}

static void shade_tile(const am_marble_job *job, am_tile tile)
{
    const am_marble marble = *job->marble;
    const am_vpixel table = am_vpixel_unpack(am_vsplat_bits(job->background));
    const int width = tile.right - tile.left;
    am_dye_scan dye;
    am_dye_scan_begin(
        &dye, job->dye,
        &(am_tile){tile.left - AM_DYE_HALO, tile.top - 1, tile.right, tile.bottom, tile.whole});
    am_vw places[2][AM_TILE_VECTORS];
    for (int y = tile.top - 1; y < tile.bottom; y++) {
        const am_vw dye_down = am_dye_scan_row(&dye, y);
        am_vw *here = places[y & 1], *above = places[~y & 1];
        for (int i = 0; i < dye.scan.vectors; i++)
            here[i] = am_dye_scan_at(&dye, i, dye_down);
        if (y < tile.top) continue;

        am_vw phase = am_vdither_phase(tile.left, y);
        am_vpair looks[AM_TILE_VECTORS];
        uint32_t *out = am_image_row(job->target, y) + tile.left;
        for (int x = 0; x < width; x += AM_LANES) {
            const int at = AM_DYE_HALO + x;
            am_vw place = am_words_at(here, at);
            am_vw spread = am_vadd_saturating(distance(place, am_words_at(here, at - 1)),
                                              distance(place, am_words_at(above, at)));
            am_vpair look = look_at(&marble, place, spread, am_vdither_next(&phase));
            looks[x / AM_LANES] = look;
            __builtin_prefetch(
                am_image_row(&marble.atlas, (int)((am_vf)look.second)[0] + AM_DYE_FORESIGHT) +
                (int)((am_vf)look.first)[0]);
            __builtin_prefetch(out + AM_DYE_FORESIGHT * job->target->stride + x, 1);
        }

        for (int x = 0; x < width; x += AM_LANES) {
            am_vpair look = looks[x / AM_LANES];
            am_vpixel paint = am_vpixel_sample(marble.atlas.pixels, marble.atlas.stride,
                                               (am_vf)look.first, (am_vf)look.second);
            am_vstore_bits(out + x, am_vpixel_pack(am_vpixel_over(paint, table), (am_vw){0} + 128));
        }
    }
}

static void shade(const void *argument, int begin, int end)
{
    const am_marble_job *job = argument;
    for (int i = begin; i < end; i++)
        shade_tile(job, am_dye_tile_at(job->target, i));
}

AM_DEFINE_KERNELS(am_marble_kernels) = {shade};
