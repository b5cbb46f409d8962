/* Turning the wave into pictures: as water, as melting paint, or as metal. */
#include "effects/ripple/ripple.h"
#include "field/blur.h"
#include "field/tile.h"

/* `refraction` counts pixels of a picture this many rows high. */
#define REFERENCE_ROWS 540.0f

static am_lens lens_over_bed(const ripple *self, const ripple_settings *settings,
                             const am_grid *fields)
{
    return (am_lens){&self->bed.image, fields, settings->aberration};
}

static void find_shifts(const ripple *self, const am_scene *scene, const am_grid *heights,
                        const am_grid *shifts, float refraction)
{
    const ripple_settings *settings = scene->settings;
    const am_size size = {self->bed.image.width, self->bed.image.height};
    am_find_shifts(
        scene->cpu, shifts, &(am_waterline){heights, .world = scene->world},
        (am_refraction){size, refraction / REFERENCE_ROWS, settings->twist, settings->aberration});
    am_lap(scene->cpu, "optics");
}

void am_ripple_melt(ripple *self, const am_scene *scene)
{
    const bool disturbed = self->wave.moving || scene->frame;
    if (!disturbed && self->melt.ticks_left == 0) return;
    const ripple_settings *settings = scene->settings;
    /* Paint that is moved again on every tick keeps no trace of the finest ripples. */
    const am_grid *heights = &self->scratch.coarse_heights, *shifts = &self->scratch.coarse_shifts;
    am_halve(scene->cpu, heights, am_wave_heights(scene->cpu, &self->wave, 0));
    am_grid_extend(heights);
    find_shifts(self, scene, heights, shifts, settings->refraction);
    am_melt_tick(&self->melt, scene->cpu, lens_over_bed(self, settings, shifts), settings->feedback,
                 disturbed);
    am_lap(scene->cpu, "melt");
}

static void draw_metal(const ripple *self, const am_scene *scene, const am_grid *heights,
                       double time, am_image *target)
{
    const ripple_settings *settings = scene->settings;
    const am_surface *sheet = &self->scratch.sheet;
    am_swell swell = am_swell_at(heights, scene->world, (am_vec2){0.5f, 0.15f},
                                 0.5f * settings->swell, 0.3 * time);
    am_find_slopes(scene->cpu, &sheet->fields[AM_SURFACE_GX],
                   &(am_waterline){heights, scene->world, swell});
    am_lap(scene->cpu, "optics");
    am_studio studio = scene->studio;
    if (scene->picture && !scene->frame) studio.reflected = am_picture_image(scene->picture);
    am_metal_draw(scene->cpu, &studio, sheet, scene->world, time, target);
}

static void draw_water(const ripple *self, const am_scene *scene, const am_grid *heights,
                       float ahead, am_image *target)
{
    const ripple_settings *settings = scene->settings;
    const am_grid *sunlight = self->scratch.sunlight;
    /* Flat water leaves the user's own picture as it is. */
    const float steepness = self->bed.source.built_in >= 0 ? 0.4f * settings->swell : 0;
    const am_waterline surface = {heights, scene->world,
                                  am_swell_at(heights, scene->world, (am_vec2){0.125f, 0.125f},
                                              steepness,
                                              self->swell_time + swell_pace(self) * ahead)};
    if (settings->caustics > 0) {
        am_cast_caustics(scene->cpu, &sunlight[0], &sunlight[1], &surface);
        am_lap(scene->cpu, "caustics");
    }
    am_find_light(scene->cpu, self->scratch.fields, &surface,
                  (am_lighting){settings->specular, settings->ink, settings->caustics, sunlight});
    am_lap(scene->cpu, "optics");

    am_water_job job = {target, .lens = lens_over_bed(self, settings, self->scratch.fields)};
    bool melted = am_melt_show(&self->melt, ahead / AM_TICK, &job);
    if (!job.later)
        find_shifts(self, scene, heights, self->scratch.fields, melted ? 0 : settings->refraction);
    am_parallel_for(scene->cpu, am_tile_count(target), am_tiles_across(target),
                    AM_KERNELS(am_water_kernels, scene->cpu->simd)->draw_tiles, &job);
    am_lap(scene->cpu, "water");
}

void am_ripple_draw(void *state, const am_scene *scene, am_moment moment, am_image *target)
{
    const ripple *self = state;
    const am_grid *heights = am_wave_heights(scene->cpu, &self->wave, moment.ahead);
    if (is_metal(scene->settings))
        draw_metal(self, scene, heights, moment.time, target);
    else
        draw_water(self, scene, heights, moment.ahead, target);
}
