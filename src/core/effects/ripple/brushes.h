/* What the built-in pictures are painted with: noise, colour ramps and the loop over pixels. For
 * kernel files only. Colours are sRGB from 0 to 1. */
#ifndef AM_RIPPLE_BRUSHES_H
#define AM_RIPPLE_BRUSHES_H

#include "base/pixels.h"
#include "base/vcolor.h"
#include "effects/ripple/paint.h"

/* Runs through `count` colours as `t` goes from 0 to 1. */
AM_INLINE am_vrgb ramp(const uint32_t *colors, int count, am_vf t)
{
    am_vrgb color = am_vrgb_of(colors[0]);
#pragma GCC unroll 16
    for (int i = 1; i < count; i++)
        color = am_vrgb_mix(color, am_vrgb_of(colors[i]),
                            am_vclamp(t * (float)(count - 1) - (float)(i - 1), 0, 1));
    return color;
}

/* How much of a pixel lies inside an outline that is `distance` away. */
AM_INLINE am_vf coverage(am_vf distance, float pixel)
{
    return am_vclamp(distance * (1 / pixel) + 0.5f, 0, 1);
}

AM_INLINE am_vi whole_part(am_vf value)
{
    am_vi whole = am_vtruncate(value);
    return whole + (value < am_vfloat(whole));
}

/* Random bits that belong to one point of a lattice. */
AM_INLINE am_vu lattice_bits(am_vi column, am_vi row)
{
    am_vu bits = (am_vu)column * 0x9e3779b1u + (am_vu)row * 0x85ebca77u + 0x2545f491u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    return bits ^ bits >> 15;
}

/* The `index`th of five numbers from 0 to 1 that those bits hold. */
AM_INLINE am_vf chance(am_vu bits, int index)
{
    return am_vfloat((am_vi)(bits >> 6 * index & 255)) * (1.0f / 255);
}

/* Smooth value noise from -0.5 to 0.5, with features one unit across. */
AM_INLINE am_vf noise(am_vf x, am_vf y)
{
    am_vi column = whole_part(x), row = whole_part(y);
    am_vf across = am_vsmoothstep(0, 1, x - am_vfloat(column)),
          down = am_vsmoothstep(0, 1, y - am_vfloat(row));
    am_vf top = am_vlerp(chance(lattice_bits(column, row), 4),
                         chance(lattice_bits(column + 1, row), 4), across);
    am_vf bottom = am_vlerp(chance(lattice_bits(column, row + 1), 4),
                            chance(lattice_bits(column + 1, row + 1), 4), across);
    return am_vlerp(top, bottom, down) - 0.5f;
}

/* Octaves of noise, each turned against the last so that no lattice shows. */
AM_INLINE am_vf clouds(am_vf x, am_vf y, int octaves)
{
    am_vf sum = {0};
    float weight = 1;
    for (int i = 0; i < octaves; i++) {
        am_vf turned = 0.8f * x + 0.6f * y;
        y = 0.8f * y - 0.6f * x;
        sum += weight * noise(turned, y);
        x = 2.3f * turned;
        y *= 2.3f;
        weight *= 0.55f;
    }
    return sum;
}

/* A picture: (x, y) and the width of a pixel are in short sides, from the middle. */
typedef am_vrgb picture_function(am_vf x, am_vf y, float pixel);

AM_INLINE void paint_rows(const am_image *image, int begin, int end, picture_function *picture)
{
    const float pixel = 1 / (float)am_mini(image->width, image->height);
    for (int y = begin; y < end; y++) {
        am_vw dither = am_vdither_phase(0, y);
        am_vf down = am_vsplat(((float)y - (float)(image->height - 1) / 2) * pixel);
        for (int x = 0; x < image->width; x += AM_LANES) {
            am_vrgb c = picture((am_vramp(x) - (float)(image->width - 1) / 2) * pixel, down, pixel);
            am_vpixel color = am_vpixel_from(am_vclamp(c.r, 0, 1), am_vclamp(c.g, 0, 1),
                                             am_vclamp(c.b, 0, 1), am_vsplat(1));
            am_vstore_bits(am_image_row(image, y) + x,
                           am_vpixel_pack(color, am_vdither_next(&dither)));
        }
    }
}

#endif
