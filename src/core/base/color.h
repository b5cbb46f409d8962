/* Colours as three floats, and the way between sRGB and linear light. */
#ifndef AM_BASE_COLOR_H
#define AM_BASE_COLOR_H

#include "base/maths.h"

#include <stdint.h>

typedef struct am_rgb {
    float r, g, b;
} am_rgb;

/* The channels of 0xAARRGGBB from 0 to 1, still in sRGB. */
static inline am_rgb am_rgb_unpack(uint32_t color)
{
    return (am_rgb){(float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                    (float)(color & 255) / 255};
}

static inline float am_srgb_to_linear(float value)
{
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

static inline am_rgb am_rgb_linear(uint32_t color)
{
    am_rgb c = am_rgb_unpack(color);
    return (am_rgb){am_srgb_to_linear(c.r), am_srgb_to_linear(c.g), am_srgb_to_linear(c.b)};
}

static inline float am_rgb_strongest(am_rgb c)
{
    return am_max(c.r, am_max(c.g, c.b));
}
static inline float am_rgb_weakest(am_rgb c)
{
    return am_min(c.r, am_min(c.g, c.b));
}

static inline am_rgb am_rgb_scale(am_rgb c, float k)
{
    return (am_rgb){c.r * k, c.g * k, c.b * k};
}

/* a + b k */
static inline am_rgb am_rgb_add_scaled(am_rgb a, am_rgb b, float k)
{
    return (am_rgb){a.r + b.r * k, a.g + b.g * k, a.b + b.b * k};
}

static inline am_rgb am_rgb_mix(am_rgb from, am_rgb to, float t)
{
    return (am_rgb){am_lerp(from.r, to.r, t), am_lerp(from.g, to.g, t), am_lerp(from.b, to.b, t)};
}

#endif
