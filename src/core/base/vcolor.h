/* A vector of colours, as three channels of floats. For kernel files only. */
#ifndef AM_BASE_VCOLOR_H
#define AM_BASE_VCOLOR_H

#include "base/color.h"
#include "base/simd.h"

typedef struct am_vrgb {
    am_vf r, g, b;
} am_vrgb;

AM_INLINE am_vrgb am_vrgb_splat(am_rgb c)
{
    return (am_vrgb){am_vsplat(c.r), am_vsplat(c.g), am_vsplat(c.b)};
}

/* From 0xAARRGGBB, still in sRGB. */
AM_INLINE am_vrgb am_vrgb_of(uint32_t color)
{
    return am_vrgb_splat(am_rgb_unpack(color));
}

AM_INLINE am_vrgb am_vrgb_scale(am_vrgb c, am_vf k)
{
    return (am_vrgb){c.r * k, c.g * k, c.b * k};
}

AM_INLINE am_vrgb am_vrgb_mix(am_vrgb from, am_vrgb to, am_vf t)
{
    return (am_vrgb){am_vlerp(from.r, to.r, t), am_vlerp(from.g, to.g, t),
                     am_vlerp(from.b, to.b, t)};
}

#endif
