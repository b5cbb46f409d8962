/* The mode's settings and state, shared by ripple.c, which moves it, and draw.c, which shows it. */
#ifndef AM_RIPPLE_RIPPLE_H
#define AM_RIPPLE_RIPPLE_H

#include "base/random.h"
#include "effects/ripple/bed.h"
#include "effects/ripple/drips.h"
#include "effects/ripple/melt.h"

enum { SURFACE_WATER, SURFACE_METAL };

typedef struct ripple_settings {
    float viscosity, damping, speed;
    int edges;
    float rain;
    int surface, picture;
    float refraction, twist, feedback, aberration, specular, ink, caustics, swell;
    int resolution;
} ripple_settings;

/* Working grids for drawing, of the wave's size. */
typedef struct scratch {
    am_grid fields[AM_OPTICS_FIELDS], sunlight[2];
    am_surface sheet;
    am_grid coarse_heights, coarse_shifts; /* half that size, for melting */
} scratch;

typedef struct ripple {
    am_wave wave;
    am_drips drips;
    am_random random;
    float rain_due;    /* drops; one falls each time this passes zero */
    double swell_time; /* under water, it passes only while there are waves */
    am_bed bed;
    am_melt melt;
    scratch scratch;
} ripple;

static inline bool is_metal(const ripple_settings *settings)
{
    return settings->surface == SURFACE_METAL;
}

static inline bool melts(const ripple_settings *settings)
{
    return !is_metal(settings) && settings->feedback > 0;
}

/* The net of light dances while there are waves, and slows to a stop with them. */
static inline float swell_pace(const ripple *self)
{
    const float fastest = 2.2f, half_pace_roughness = 0.004f;
    return fastest * self->wave.roughness / (self->wave.roughness + half_pace_roughness);
}

/* Takes the melted picture through one tick. */
void am_ripple_melt(ripple *self, const am_scene *scene);
void am_ripple_draw(void *state, const am_scene *scene, am_moment moment, am_image *target);

#endif
