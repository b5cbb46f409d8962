#include "effects/fluid/luminous.h"

#include "base/pixels.h"
#include "effects/fluid/stretch.h"

/* Faint dye scatters even less than its share, which keeps the dark between filaments dark. */
static void gather_light(const void *argument, int begin, int end)
{
    const am_luminous_job *job = argument;
    const am_grid *first = &job->luminous->blooms[0].light,
                  *second = &job->luminous->blooms[1].light;
    for (int index = begin; index < end; index++) {
        const am_tile tile = am_dye_tile_at(first->width, first->height, index);
        am_stretch dye;
        am_stretch_begin(&dye, job->dye, &tile);
        for (int y = tile.top; y < tile.bottom; y++) {
            const am_stretched_row row = am_stretch_row(&dye, y);
            for (int i = 0, x = tile.left; x < tile.right; i++, x += AM_LANES) {
                am_vw inks = am_stretch_at(row, i);
                am_vf a = am_vlow_word(inks), b = am_vhigh_word(inks);
                am_vf share = (a + b) / (a + b + 0.4f * AM_DYE_FULL);
                am_vstore(am_grid_row(first, y) + x, share * a);
                am_vstore(am_grid_row(second, y) + x, share * b);
            }
        }
    }
}

/* Relief compares each pixel with the one this far up and to the left: about a cell of the dye. */
static int relief_distance(const am_luminous_job *job)
{
    return am_clampi((int)lroundf((float)job->target->height / (float)job->dye->height), 1,
                     AM_DYE_HALO - 1);
}

static void shade_tile(const am_luminous_job *job, am_tile tile)
{
    enum { HALO = AM_DYE_HALO, KEPT_ROWS = AM_DYE_HALO };
    const int distance = relief_distance(job), width = tile.right - tile.left;
    const float tone_scale = AM_FRESH_TONE * (AM_TONES - 1) / sqrtf(AM_DYE_FULL);
    const float relief = tone_scale * job->relief * 0.004f *
                         (float)am_mini(tile.whole.width, tile.whole.height) / (float)distance;
    const uint32_t *colors = job->colors->pixels;

    am_stretch dye;
    am_scan glow;
    const int later = AM_DYE_FORESIGHT * job->target->stride;
    float noise[2 * AM_TILE_WIDTH];
    for (int x = 0; x < 2 * AM_TILE_WIDTH; x++)
        noise[x] = (float)(x * AM_DITHER_X & 0xffff) / 65600;
    am_stretch_begin(
        &dye, job->dye,
        &(am_tile){tile.left - HALO, tile.top - distance, tile.right, tile.bottom, tile.whole});
    am_scan_begin(&glow, job->luminous->glow, 2, &tile);
    _Alignas(32) float amounts[KEPT_ROWS][AM_TILE_WIDTH];
    for (int y = tile.top - distance; y < tile.bottom; y++) {
        const am_stretched_row row = am_stretch_row(&dye, y);
        float *here = amounts[(y + KEPT_ROWS) % KEPT_ROWS];
        am_vf seconds[AM_TILE_VECTORS];
        for (int i = 0; i < dye.vectors; i++) {
            am_vw inks = am_stretch_at(row, i);
            seconds[i] = am_vhigh_word(inks);
            am_vstore(here + i * AM_LANES, am_vlow_word(inks) + seconds[i]);
        }
        if (y < tile.top) continue;

        const float *sunward = amounts[(y + KEPT_ROWS - distance) % KEPT_ROWS] + HALO - distance;
        const am_vf down = am_scan_row(&glow, y);
        const float *dither = noise + y * 37 % AM_TILE_WIDTH;
        uint32_t *out = am_image_row(job->target, y) + tile.left;
        am_vi index[AM_TILE_VECTORS];
        for (int x = 0, i = 0; x < width; x += AM_LANES, i++) {
            __builtin_prefetch(out + later + x, 1);
            am_vf amount = am_vload(here + HALO + x), second_glow = am_scan_at(&glow, 1, i, down);
            am_vf total = amount + am_scan_at(&glow, 0, i, down) + second_glow;
            am_vf per_root = am_vrsqrt(total + 1);
            am_vf tone =
                (tone_scale * total + relief * (amount - am_vload(sunward + x))) * per_root +
                am_vload(dither + x);
            am_vf hue = ((seconds[HALO / AM_LANES + i] + second_glow) * (AM_HUES - 1.5f)) *
                            (per_root * per_root) +
                        am_vload(dither + x);
            index[i] =
                am_vtruncate(hue) * AM_TONES + am_vtruncate(am_vclamp(tone, 0, AM_TONES - 1));
        }
        for (int x = 0; x < width; x += AM_LANES)
            for (int lane = 0; lane < AM_LANES; lane++)
                out[x + lane] = colors[((const int32_t *)index)[x + lane]];
    }
}

static void shade(const void *argument, int begin, int end)
{
    const am_luminous_job *job = argument;
    for (int i = begin; i < end; i++)
        shade_tile(job, am_dye_tile_at(job->target->width, job->target->height, i));
}

AM_DEFINE_KERNELS(am_luminous_kernels) = {gather_light, shade};
