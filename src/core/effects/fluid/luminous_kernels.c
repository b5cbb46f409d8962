#include "effects/fluid/luminous.h"

#include "base/pixels.h"
#include "effects/fluid/dye_scan.h"

/* At full relief, dye is lit as if it were as much stronger as it grows over this many short sides.
 */
#define RELIEF_LENGTH 0.0055f

/* Faint dye scatters even less than its share, which keeps the dark between filaments dark. */
static void gather_light(const void *argument, int begin, int end)
{
    const am_luminous_job *job = argument;
    const am_bloom *blooms = job->luminous->blooms;
    for (int index = begin; index < end; index++) {
        const am_tile tile = am_grid_tile_at(&blooms->light, index);
        am_dye_scan dye;
        am_dye_scan_begin(&dye, job->dye, &tile);
        for (int y = tile.top; y < tile.bottom; y++) {
            const am_vw dye_down = am_dye_scan_row(&dye, y);
            for (int i = 0, x = tile.left; x < tile.right; i++, x += AM_LANES) {
                am_vw inks = am_dye_scan_at(&dye, i, dye_down);
                am_vf first = am_vlow_word(inks), second = am_vhigh_word(inks);
                am_vf share = (first + second) / (first + second + AM_DYE_FULL);
                am_vstore(am_grid_row(&blooms[0].light, y) + x, share * first);
                am_vstore(am_grid_row(&blooms[1].light, y) + x, share * second);
            }
        }
    }
}

/* Relief compares each pixel with the one this far up and to the left. At less than a cell of the
 * dye, its grid would show. */
static int relief_distance(const am_luminous_job *job)
{
    return am_mini(am_divide_up(job->target->height, job->dye->height), AM_DYE_HALO - 1);
}

/* Splits a row into the sum of its inks and the second of them. */
AM_INLINE void read_inks(am_dye_scan *dye, int y, float *sums, float *seconds)
{
    const am_vw dye_down = am_dye_scan_row(dye, y);
    for (int i = 0; i < dye->scan.vectors; i++) {
        am_vw inks = am_dye_scan_at(dye, i, dye_down);
        am_vstore(seconds + i * AM_LANES, am_vhigh_word(inks));
        am_vstore(sums + i * AM_LANES, am_vlow_word(inks) + am_vhigh_word(inks));
    }
}

/* The entry of the colour table for a `sum` of inks, of which `second` is the second. `lit` is
 * the relief, as an amount of dye; shade counts for half, since the dye itself glows. */
AM_INLINE am_vi color_index(am_vf sum, am_vf second, am_vf lit, am_vf dither)
{
    const float tones_per_root = AM_FRESH_TONE * (AM_TONES - 1) / sqrtf(AM_DYE_FULL);
    lit = am_vmin(am_vmax(lit, 0.5f * am_vmax(lit, -sum)), sum);
    am_vf per_root = am_vrsqrt(sum + 1);
    am_vf tone = am_vmin(tones_per_root * (sum + lit) * per_root + dither, am_vsplat(AM_TONES - 1));
    am_vf hue = (AM_HUES - 1.5f) * second * (per_root * per_root) + dither;
    return am_vtruncate(hue) * AM_TONES + am_vtruncate(tone);
}

AM_INLINE void look_up(uint32_t *pixels, const uint32_t *colors, const int32_t *index, int count)
{
    for (int x = 0; x < count; x += AM_LANES)
        for (int lane = 0; lane < AM_LANES; lane++)
            pixels[x + lane] = colors[index[x + lane]];
}

static void shade_tile(const am_luminous_job *job, am_tile tile)
{
    enum { HALO = AM_DYE_HALO };
    const int distance = relief_distance(job), width = tile.right - tile.left;
    const float short_side = (float)am_mini(tile.whole.width, tile.whole.height);
    const float relief = job->relief * RELIEF_LENGTH * short_side / (float)distance;
    const am_tile padded = {tile.left - HALO, tile.top - distance, tile.right, tile.bottom,
                            tile.whole};
    am_dye_scan dye;
    am_scan glow;
    am_dye_scan_begin(&dye, job->dye, &padded);
    am_scan_begin(&glow, job->luminous->glow, 2, &tile);

    _Alignas(32) float sums[HALO][AM_TILE_WIDTH], seconds[AM_TILE_WIDTH]; /* the last few rows */
    for (int y = padded.top; y < tile.bottom; y++) {
        float *here = sums[(y + HALO) % HALO];
        read_inks(&dye, y, here, seconds);
        if (y < tile.top) continue;

        const float *sunward = sums[(y + HALO - distance) % HALO] + HALO - distance;
        const am_vf down = am_scan_row(&glow, y);
        uint32_t *out = am_image_row(job->target, y) + tile.left;
        am_vw phase = am_vdither_phase(tile.left, y);
        am_vi index[AM_TILE_VECTORS];
        for (int x = 0, i = 0; x < width; x += AM_LANES, i++) {
            __builtin_prefetch(out + AM_DYE_FORESIGHT * job->target->stride + x, 1);
            am_vf sum = am_vload(here + HALO + x), second_glow = am_scan_at(&glow, 1, i, down);
            index[i] = color_index(sum + am_scan_at(&glow, 0, i, down) + second_glow,
                                   am_vload(seconds + HALO + x) + second_glow,
                                   relief * (sum - am_vload(sunward + x)),
                                   am_vfloat((am_vi)am_vdither_next(&phase)) * 0x1p-24f);
        }
        look_up(out, job->colors->pixels, (const int32_t *)index, width);
    }
}

static void shade(const void *argument, int begin, int end)
{
    const am_luminous_job *job = argument;
    for (int i = begin; i < end; i++)
        shade_tile(job, am_dye_tile_at(job->target, i));
}

AM_DEFINE_KERNELS(am_luminous_kernels) = {gather_light, shade};
