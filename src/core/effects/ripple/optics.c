#include "effects/ripple/optics_kernels.h"
#include "field/blur.h"

/* In short sides: how far a slope of 1 turns a sunbeam aside, and the farthest that any goes. */
#define DEPTH 0.11f
#define REACH 0.055f

static const am_optics_kernels *kernels(const am_cpu *cpu)
{
    return AM_KERNELS(am_optics_kernels, cpu->simd);
}

am_swell am_swell_at(const am_grid *grid, am_vec2 world, am_vec2 length, float steepness,
                     double time)
{
    am_swell swell = {.count = steepness > 0 ? AM_SWELL_WAVES : 0};
    const float height = steepness * am_min(length.x, length.y) / sqrtf(AM_SWELL_WAVES / 2.0f);
    am_vec2 cell = {world.x / (float)grid->width, world.y / (float)grid->height};
    am_vec2 corner = am_scale(am_sub(cell, world), 0.5f); /* the swell is anchored to the middle */
    for (int i = 0; i < swell.count; i++) {
        float fineness = powf(2.6f, (float)i / (AM_SWELL_WAVES - 1) - 0.5f);
        am_vec2 heading = am_direction(AM_GOLDEN_ANGLE * (float)i + 0.4f);
        am_vec2 turns = {heading.x * fineness / length.x, heading.y * fineness / length.y};
        /* As on deep water, frequency grows as the root of the wavenumber. */
        float phase = am_phase(time, sqrtf(fineness)) / AM_TAU + 0.37f * (float)(i * i);
        swell.waves[i] = (struct am_swell_wave){{turns.x * cell.x, turns.y * cell.y},
                                                phase + am_dot(turns, corner),
                                                am_scale(turns, height / am_square(fineness))};
    }
    return swell;
}

static void run(const am_cpu *cpu, am_task *rows, am_optics_job job)
{
    am_parallel_for(cpu, job.fields->height, am_rows_per_band(job.fields), rows, &job);
}

void am_find_slopes(const am_cpu *cpu, const am_grid slopes[2], const am_waterline *surface)
{
    run(cpu, kernels(cpu)->slope_rows, (am_optics_job){.fields = slopes, .surface = surface});
}

void am_find_shifts(const am_cpu *cpu, const am_grid *shifts, const am_waterline *surface,
                    am_refraction refraction)
{
    run(cpu, kernels(cpu)->shift_rows, (am_optics_job){shifts, surface, .refraction = refraction});
}

void am_find_light(const am_cpu *cpu, const am_grid fields[AM_OPTICS_FIELDS],
                   const am_waterline *surface, am_lighting lighting)
{
    run(cpu, kernels(cpu)->light_rows, (am_optics_job){fields, surface, .lighting = lighting});
}

/* Sends a ray through each cell and adds it to the cells where it lands. Bands are taller than two
 * rays can close between them, so every other band can be traced at once, in any order. */
void am_cast_caustics(const am_cpu *cpu, const am_grid *light, const am_grid *scratch,
                      const am_waterline *surface)
{
    const float cells_per_unit = (float)light->height / surface->world.y;
    am_photon_job job = {scratch, surface, .depth = DEPTH * cells_per_unit,
                         .reach = REACH * cells_per_unit};
    job.band_rows = am_maxi(2 * (int)job.reach + 4, am_divide_up(light->height, 8));
    const int bands = am_divide_up(light->height, job.band_rows);
    am_grid_clear(scratch);
    for (; job.first_band < 2; job.first_band++)
        am_parallel_for(cpu, (bands + 1 - job.first_band) / 2, 1, kernels(cpu)->photon_bands, &job);
    /* The sun is not a point; and the blur hides the gaps between rays. */
    am_blur(cpu, light, scratch, 0.75f);
}
