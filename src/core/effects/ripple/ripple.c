/* Ripple: a sheet of water over a picture, or a sheet of liquid metal.
 *
 * Strokes and rain dent a wave. Its slopes then shift and light the bed, or bend the reflection. */
#include "effects/ripple/ripple.h"

#define AM_SECTION "ripple"
#define AM_SECTION_TYPE ripple_settings

static const am_param params[] = {
    {AM_VISCOSITY("0.1")},
    {AM_DAMPING("0.9")},
    {AM_NUMBER(speed, "0.26", 0.02, 1), .unit = "short sides/s", .curved = true,
     .help = "How fast rings spread"},
    {AM_CHOICE(edges, "reflect", AM_WORDS("reflect", "absorb")),
     .help = "Waves come back from the walls, or run on out of sight"},
    {AM_NUMBER(rain, "0", 0, 60), .unit = "1/s", .curved = true,
     .help = "Raindrops on each square of the short side"},
    {AM_CHOICE(surface, "water", AM_WORDS("water", "metal")),
     .help = "Clear water over a picture, or a mirror of [metal]"},
    {AM_NAME_OR_FILE(picture, "tiles", am_bed_names),
     .help = "What lies under the water: a name or a picture file"},
    {AM_NUMBER(refraction, "26", 0, 120), .curved = true,
     .help = "How far slopes bend the picture: 26 is water, 100 tears it to ribbons"},
    {AM_NUMBER(twist, "0", 0, 1),
     .help = "0 bends the picture across the waves, as water does; 1 slides it along them"},
    {AM_NUMBER(feedback, "0", 0, 0.98),
     .help = "Melts the picture: the share of each warp that is warped again 1/30 s later"},
    {AM_NUMBER(aberration, "0", 0, 1), .help = "Colour fringes: blue bends more than red"},
    {AM_NUMBER(specular, "1", 0, 2), .help = "Light, shade and glints of sun on the slopes"},
    {AM_NUMBER(ink, "0.2", 0, 1), .help = "Dark contours where the water is steep"},
    {AM_NUMBER(caustics, "0.8", 0, 1), .help = "Sunlight that the waves focus on the picture"},
    {AM_NUMBER(swell, "0.5", 0, 1),
     .help =
         "A standing undulation: it lays a net of light on a built-in picture, and bends metal"},
    {AM_INTEGER(resolution, "360", 32, 720), .unit = "cells",
     .help = "Cells of the wave across the short side"},
};

/* Slopes: the one that an ordinary stroke leaves, and the RMS that the governor allows. */
#define STROKE_STEEPNESS 1.0f
#define ROUGHEST 0.16f
/* The wavelength of a drop's first rings, in short sides. */
#define RING 0.03f

enum { ECONOMY_RESOLUTION = 240 };

/* ---- Memory ----------------------------------------------------------------------------------*/

static void free_scratch(scratch *grids)
{
    am_grids_free(grids->fields, AM_OPTICS_FIELDS);
    am_grids_free(grids->sunlight, 2);
    am_surface_free(&grids->sheet);
    am_grids_free(&grids->coarse_heights, 1);
    am_grids_free(&grids->coarse_shifts, 1);
}

static bool allocate_scratch(scratch *grids, am_size size)
{
    if (!am_grids_allocate(grids->fields, AM_OPTICS_FIELDS, size) ||
        !am_grids_allocate(grids->sunlight, 2, size) || !am_surface_allocate(&grids->sheet, size) ||
        !am_grids_allocate(&grids->coarse_heights, 1, am_size_halved(size)) ||
        !am_grids_allocate(&grids->coarse_shifts, 1, am_size_halved(size)))
        return false;
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            am_grid_row(&grids->sheet.fields[AM_SURFACE_U], y)[x] = 1;
    return true;
}

/* Whatever a new scene needs in place of what there is; the rest stays zeroed. */
typedef struct spares {
    scratch scratch;
    am_melt melt;
    am_bed bed;
} spares;

/* Only the last step that can fail changes the water itself. */
static bool prepare(ripple *self, const am_scene *scene, spares *next)
{
    const ripple_settings *settings = scene->settings;
    const int resolution =
        scene->economy ? am_mini(settings->resolution, ECONOMY_RESOLUTION) : settings->resolution;
    const am_size cells = am_size_for_world(scene->world, resolution), pixels = am_bed_size(scene);
    const bool regridding = !am_grid_has_size(self->wave.grids, cells);
    if (regridding && !allocate_scratch(&next->scratch, cells)) return false;
    if (melts(settings) && !am_melt_has_size(&self->melt, pixels) &&
        !am_melt_copy(&next->melt, &self->melt, scene->cpu, pixels))
        return false;
    if (!is_metal(settings) && !am_bed_suits(&self->bed, scene, settings->picture) &&
        !am_bed_lay(regridding ? &next->bed : &self->bed, scene, settings->picture))
        return false;
    return am_wave_resize(scene->cpu, &self->wave, scene->world, resolution);
}

static bool configure(void *state, const am_scene *scene)
{
    ripple *self = state;
    const am_bed_source before = self->bed.source, *after = &self->bed.source;
    spares next = {0}, unwanted = {0};
    const bool ready = prepare(self, scene, &next);
    if (!ready) unwanted = next;
    if (ready && next.scratch.fields->cells)
        unwanted.scratch = self->scratch, self->scratch = next.scratch;
    if (ready && next.bed.image.pixels) unwanted.bed = self->bed, self->bed = next.bed;
    if (ready && (next.melt.later.pixels || !melts(scene->settings)))
        unwanted.melt = self->melt, self->melt = next.melt;

    /* A new picture shows at once, even while paused. Frames of video melt into each other. */
    if (before.picture != after->picture || before.built_in != after->built_in)
        self->melt.ticks_left = 0;
    free_scratch(&unwanted.scratch);
    am_melt_free(&unwanted.melt);
    am_bed_free(&unwanted.bed);
    return ready;
}

static void release(void *state)
{
    ripple *self = state;
    am_wave_free(&self->wave);
    am_bed_free(&self->bed);
    am_melt_free(&self->melt);
    free_scratch(&self->scratch);
}

static void reset(void *state, const am_scene *scene)
{
    ripple *self = state;
    am_wave_flatten(&self->wave);
    self->drips.count = self->melt.ticks_left = 0;
    self->random = (am_random){scene->seed};
    self->rain_due = 0;
    self->swell_time = 0;
}

/* ---- Motion ----------------------------------------------------------------------------------*/

static void rain(ripple *self, am_vec2 world, float rate)
{
    self->rain_due += rate * world.x * world.y * AM_TICK;
    while (self->rain_due > 0) {
        self->rain_due -= am_random_between(&self->random, 0.1f, 1.9f);
        float x = am_random_between(&self->random, 0, world.x),
              y = am_random_between(&self->random, 0, world.y);
        float size = am_square(am_random_between(&self->random, 0, 1));
        am_drips_add(&self->drips, (am_vec2){x, y}, RING * (0.8f + 0.3f * size),
                     0.7f + 0.8f * size);
    }
}

static void touch(ripple *self, const am_scene *scene, am_stroke stroke, double time)
{
    const am_cpu *cpu = scene->cpu;
    const ripple_settings *settings = scene->settings;
    if (stroke.kind == AM_STROKE_HOVER) return;
    const float sign = stroke.kind == AM_STROKE_PULL ? -1.0f : 1.0f;
    const float wavelength = am_max(0.65f * stroke.radius, 0.7f * RING);
    if (stroke.pressed) am_drips_add(&self->drips, stroke.from, wavelength, sign * stroke.force);
    stroke.pressed = false;
    am_wave_stroke(cpu, &self->wave, &stroke, STROKE_STEEPNESS);

    /* A finger slower than the waves would leave no wake, so it trembles: faintly when at rest. */
    const float rate = AM_TAU * am_clamp(0.7f * settings->speed / wavelength, 1, 8);
    const float mach = am_length(stroke.velocity) / settings->speed;
    float strength = (0.06f + 0.94f * am_smoothstep(0, 0.3f, mach)) * am_smoothstep(3, 0.8f, mach);
    float depth = 0.3f * wavelength * strength * stroke.force * sinf(am_phase(time, rate)) * rate *
                  stroke.seconds;
    am_wave_drop(cpu, &self->wave, stroke.to, (am_dent){1.3f * wavelength, depth, 0.8f});
}

static void advance_wave(ripple *self, const am_scene *scene)
{
    const ripple_settings *settings = scene->settings;
    am_wave_medium medium = {settings->speed, settings->viscosity, settings->damping,
                             settings->edges, ROUGHEST};
    am_wave_advance(scene->cpu, &self->wave, &medium, AM_TICK);
    am_drips_tick(&self->drips, scene->cpu, &self->wave, settings->speed * AM_TICK);
}

static void step(void *state, const am_scene *scene, const am_tick *tick)
{
    ripple *self = state;
    const ripple_settings *settings = scene->settings;
    self->swell_time += swell_pace(self) * AM_TICK;
    advance_wave(self, scene);
    rain(self, scene->world, settings->rain);
    for (int i = 0; i < tick->stroke_count; i++)
        touch(self, scene, tick->strokes[i], tick->time);
    am_lap(scene->cpu, "wave");
    if (melts(settings)) am_ripple_melt(self, scene);
}

/* Three drops that fell a moment ago, so that even the first frame has rings. */
static void flourish(void *state, const am_scene *scene)
{
    static const am_vec2 places[] = {{0.27f, 0.36f}, {0.74f, 0.66f}, {0.6f, 0.25f}};
    const int ticks_apart = 13;
    ripple *self = state;
    for (int i = 0; i < AM_COUNT(places); i++) {
        am_drips_add(&self->drips,
                     (am_vec2){places[i].x * scene->world.x, places[i].y * scene->world.y}, RING,
                     1.8f - 0.4f * (float)i);
        for (int tick = 0; tick < ticks_apart; tick++)
            advance_wave(self, scene);
    }
}

static am_activity activity(const void *state, const am_scene *scene)
{
    const ripple *self = state;
    const ripple_settings *settings = scene->settings;
    if (settings->rain > 0) return AM_ACTIVITY_AMBIENT;
    bool settled = !self->wave.moving && self->drips.count == 0 && self->melt.ticks_left == 0;
    return settled && !is_metal(settings) ? AM_ACTIVITY_STILL : AM_ACTIVITY_AMBIENT;
}

const am_effect am_ripple_effect = {
    .name = "ripple",
    .default_preset = "pool",
    .section = AM_SECTION_OF(params),
    .state_size = sizeof(ripple),
    .configure = configure,
    .release = release,
    .reset = reset,
    .flourish = flourish,
    .step = step,
    .draw = am_ripple_draw,
    .activity = activity,
};
