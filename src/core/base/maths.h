/* Small scalar and two-dimensional helpers. */
#ifndef AM_BASE_MATHS_H
#define AM_BASE_MATHS_H

#include <math.h>

#define AM_PI 3.14159265358979f
#define AM_TAU (2 * AM_PI)
#define AM_GOLDEN_ANGLE 2.39996323f
#define AM_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int am_mini(int a, int b)
{
    return a < b ? a : b;
}
static inline int am_maxi(int a, int b)
{
    return a > b ? a : b;
}
static inline int am_clampi(int value, int low, int high)
{
    return am_mini(am_maxi(value, low), high);
}
static inline int am_divide_up(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}
static inline int am_round_up(int value, int multiple)
{
    return am_divide_up(value, multiple) * multiple;
}

/* Single instructions, unlike fminf and fmaxf. A NaN in the first argument gives the second. */
static inline float am_min(float a, float b)
{
    return a < b ? a : b;
}
static inline float am_max(float a, float b)
{
    return a > b ? a : b;
}
static inline float am_clamp(float value, float low, float high)
{
    return am_min(am_max(value, low), high);
}
static inline float am_lerp(float from, float to, float t)
{
    return from + (to - from) * t;
}
static inline float am_square(float value)
{
    return value * value;
}

static inline float am_smoothstep(float from, float to, float value)
{
    float t = am_clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

/* The angle, within one turn, of something that spins at `rate` radians a second. Reducing in
 * double precision keeps animation smooth after months of uptime. */
static inline float am_phase(double time, double rate)
{
    return (float)fmod(time * rate, 6.283185307179586);
}

typedef struct am_vec2 {
    float x, y;
} am_vec2;

static inline am_vec2 am_add(am_vec2 a, am_vec2 b)
{
    return (am_vec2){a.x + b.x, a.y + b.y};
}
static inline am_vec2 am_sub(am_vec2 a, am_vec2 b)
{
    return (am_vec2){a.x - b.x, a.y - b.y};
}
static inline am_vec2 am_scale(am_vec2 a, float k)
{
    return (am_vec2){a.x * k, a.y * k};
}
/* a + b k */
static inline am_vec2 am_add_scaled(am_vec2 a, am_vec2 b, float k)
{
    return am_add(a, am_scale(b, k));
}
static inline am_vec2 am_mix(am_vec2 from, am_vec2 to, float t)
{
    return am_add_scaled(from, am_sub(to, from), t);
}
static inline float am_dot(am_vec2 a, am_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
static inline float am_length(am_vec2 a)
{
    return sqrtf(am_dot(a, a));
}
static inline float am_distance(am_vec2 a, am_vec2 b)
{
    return am_length(am_sub(a, b));
}
static inline am_vec2 am_direction(float angle)
{
    return (am_vec2){cosf(angle), sinf(angle)};
}

/* `a`, shortened if it is longer than `most`. */
static inline am_vec2 am_limit(am_vec2 a, float most)
{
    float length = am_length(a);
    return length > most ? am_scale(a, most / length) : a;
}

/* The point of the segment that is nearest to `point`. */
static inline am_vec2 am_nearest_on_segment(am_vec2 point, am_vec2 from, am_vec2 to)
{
    am_vec2 along = am_sub(to, from);
    float t = am_dot(am_sub(point, from), along) / (am_dot(along, along) + 1e-12f);
    return am_add_scaled(from, along, am_clamp(t, 0, 1));
}

#endif
