/* Sets the moving lights for this moment, and has the kernel draw each tile. */
#include "shade/metal.h"

#include "field/tile.h"
#include "shade/matcap.h"
#include "shade/material.h"
#include "shade/metal_kernels.h"
#include "shade/shadow.h"

/* A soft spot that wanders over the ball, with a peak of `brightness`. */
static am_plane drifting_light(int index, double time, float brightness)
{
    const float edge = 0.93f; /* the cosine of its angular radius */
    float start = 2.1f * (float)index, rate = 0.17f + 0.06f * (float)index;
    am_vec2 place = {0.58f * sinf(am_phase(time, rate) + start + 1),
                     0.5f * sinf(am_phase(time, 1.37f * rate) + 2 * start + 1.2f)};
    float gain = sqrtf(brightness) / (1 - edge);
    return (am_plane){gain * place.x, gain * place.y, gain * sqrtf(1 - am_dot(place, place)),
                      -gain * edge};
}

/* A diagonal band, bowed by the ball, that starts and ends its sweep out of sight. */
static am_plane sweeping_glint(const am_metal_settings *metal, double time)
{
    float progress = am_phase(time, AM_TAU * metal->glint_speed) / AM_TAU;
    float position = (2 * progress - 1) * (1.5f + metal->glint_width),
          gain = 1 / metal->glint_width;
    return (am_plane){0.75f * gain, 0.55f * gain, 0.37f * gain, -position * gain};
}

/* What the moving lights add even to black: a dim, paler shade of the metal. */
static uint32_t shine_color(const am_metal_settings *metal, bool glaze)
{
    am_rgb f0 = glaze ? (am_rgb){1, 1, 1} : am_material_at(metal->material)->reflectance;
    am_rgb color = am_rgb_scale(f0, 1 / am_rgb_strongest(f0));
    const float level = metal->bands.count ? 240 : 56; /* painted stripes want a painted glint */
    return (uint32_t)(level * sqrtf(color.r)) << 16 | (uint32_t)(level * sqrtf(color.g)) << 8 |
           (uint32_t)(level * sqrtf(color.b));
}

void am_metal_draw(const am_cpu *cpu, const am_studio *studio, const am_surface *surface,
                   am_vec2 world, double time, am_image *target)
{
    const am_metal_settings *metal = studio->metal;
    const bool glaze = surface->paint != NULL;
    am_metal_job job = {
        .surface = surface,
        .target = target,
        .world = world,
        .background = studio->display->background,
        .contact_depth = 0.85f * studio->display->shadow,
        .pixels_per_unit = (float)target->height / world.y,
        .texels_per_bend = 0.48f * AM_MATCAP_SIZE / 2 * world.y / (float)target->height,
        .lean = metal->lean,
        .rock = {0.4f * metal->tilt * sinf(am_phase(time, 0.31)),
                 metal->tilt * sinf(am_phase(time, 0.5))},
        .glint = sweeping_glint(metal, time),
        .glint_strength = metal->glint,
        .shine_color = shine_color(metal, glaze),
    };
    for (int i = 0; i < AM_SOFT_LIGHTS; i++)
        job.lights[i] = drifting_light(i, time, metal->lights);
    job.atlas = am_matcap_atlas(cpu, studio, glaze);
    job.darkness = am_cast_shadows(cpu, surface, world, studio->display);
    am_parallel_for(cpu, am_tile_count(target), 3,
                    AM_KERNELS(am_metal_kernels, cpu->simd)->draw_tiles, &job);
    am_lap(cpu, "shade");
}
