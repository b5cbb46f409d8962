/* A polished slice of dyed agate: straight strata, folded by ever finer shears, with seams of gold.
 */
#include "effects/ripple/brushes.h"

/* Which stratum lies at a point; the colours repeat once a unit. */
AM_INLINE am_vf stratum(am_vf x, am_vf y)
{
    float frequency = 0.55f, reach = 0.24f;
#pragma GCC unroll 8
    for (int i = 0; i < 6; i++) {
        x += reach * am_vsin_turns(frequency * (y + 0.3f * x) + 0.37f * (float)i + 0.1f);
        y += reach * am_vsin_turns(frequency * (x - 0.3f * y) + 0.61f * (float)i + 0.3f);
        frequency *= 1.75f;
        reach *= 0.41f;
    }
    return 0.62f * x + 0.95f * y + 0.45f;
}

/* Noise across the strata, which fades out before it is too fine for the pixels. */
AM_INLINE am_vf bands(am_vf at, am_vf per_pixel, float frequency)
{
    return noise(at * frequency, am_vsplat(frequency)) *
           am_vsmoothstep(0.8f, 0.3f, per_pixel * frequency);
}

AM_INLINE am_vrgb agate(am_vf x, am_vf y, float pixel)
{
    static const uint32_t dyes[] = {0x0c0a2c, 0x28146c, 0x7c1c8c, 0xd82c6c, 0xf8703c, 0xfcb040,
                                    0xf4e0a0, 0x28b8b0, 0x107898, 0x0c3468, 0x0c0a2c};
    const float nudge = 0.002f, seams = 7;
    am_vf at = stratum(x, y);
    am_vf across = (stratum(x + nudge, y) - at) / nudge,
          down = (stratum(x, y + nudge) - at) / nudge;
    am_vf per_pixel = am_vsqrt(across * across + down * down + 1e-4f) * pixel;

    /* Each layer between two seams is one step of colour, and is shaded like a terrace. */
    am_vf layer = at * seams + 0.7f * noise(at * 5, am_vsplat(0));
    am_vf within = layer - am_vfloat(whole_part(layer));
    am_vf fine = bands(at, per_pixel, 170) + 0.7f * bands(at, per_pixel, 430);
    am_vf hue = at - 0.35f * within / seams + 0.06f * bands(at, per_pixel, 47) + 0.018f * fine +
                0.015f * clouds(14 * x, 14 * y, 3);
    am_vrgb stone = am_vrgb_scale(ramp(dyes, AM_COUNT(dyes), hue - am_vfloat(whole_part(hue))),
                                  0.45f + 0.55f * am_vsqrt(within) + 0.12f * fine);

    am_vf leaf = clouds(90 * x, 90 * y, 2),
          to_seam = am_vmin(within, 1 - within) * pixel / (per_pixel * seams);
    am_vf width = 0.0016f + 0.003f * noise(7 * x, 7 * y) + 0.0006f * leaf;
    am_vrgb gold = am_vrgb_mix(am_vrgb_of(0xb87828), am_vrgb_of(0xffecb0), 0.6f + leaf);
    return am_vrgb_mix(stone, gold,
                       coverage(am_vmax(width, am_vsplat(0.0005f)) - to_seam, 1.3f * pixel));
}

static void rows(const void *image, int begin, int end)
{
    paint_rows(image, begin, end, agate);
}

AM_DEFINE_KERNELS(am_agate_painter) = {rows};
