/* Ripple: a sheet of water over a picture, or a sheet of liquid metal.
 *
 * Strokes and rain dent a wave. Its slopes then displace and light the bed, or bend the reflection.
 */
#include "base/random.h"
#include "effects/ripple/bed.h"
#include "effects/ripple/drips.h"
#include "effects/ripple/melt.h"
#include "effects/ripple/optics.h"
#include "field/tile.h"

enum { SURFACE_WATER, SURFACE_METAL };

typedef struct ripple_settings {
    float viscosity, damping, speed;
    int edges;
    float rain;
    int surface, picture;
    float refraction, twist, feedback, aberration, specular, ink, caustics, swell;
    int resolution;
} ripple_settings;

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

/* `refraction` counts pixels of a picture this many rows high. */
#define REFERENCE_ROWS 540.0f
/* Slopes: the one that an ordinary stroke leaves, and the RMS that the governor allows. */
#define STROKE_STEEPNESS 1.0f
#define ROUGHEST 0.16f
/* The wavelength of a drop's first rings, in short sides. */
#define RING 0.03f

enum { ECONOMY_RESOLUTION = 240 };

/* Working grids for drawing, of the wave's size. */
typedef struct scratch {
    am_grid fields[AM_OPTICS_FIELDS], sunlight[2];
    am_surface sheet;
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

static bool is_metal(const ripple_settings *settings)
{
    return settings->surface == SURFACE_METAL;
}
static bool melts(const ripple_settings *settings)
{
    return !is_metal(settings) && settings->feedback > 0;
}

/* ---- Memory ----------------------------------------------------------------------------------*/

static void free_scratch(scratch *grids)
{
    am_grids_free(grids->fields, AM_OPTICS_FIELDS);
    am_grids_free(grids->sunlight, 2);
    am_surface_free(&grids->sheet);
}

static bool resize_wave(ripple *self, am_vec2 world, int resolution)
{
    am_size size = am_size_for_world(world, resolution);
    if (am_grid_has_size(self->wave.grids, size))
        return am_wave_resize(&self->wave, world, resolution);
    scratch next = {0};
    bool ready = am_grids_allocate(next.fields, AM_OPTICS_FIELDS, size) &&
                 am_grids_allocate(next.sunlight, 2, size) &&
                 am_surface_allocate(&next.sheet, size) &&
                 am_wave_resize(&self->wave, world, resolution);
    free_scratch(ready ? &self->scratch : &next);
    if (!ready) return false;
    self->scratch = next;
    const am_grid *u = &next.sheet.fields[AM_SURFACE_U];
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            am_grid_row(u, y)[x] = 1;
    return true;
}

static bool configure(void *state, const am_scene *scene)
{
    ripple *self = state;
    const ripple_settings *settings = scene->settings;
    int resolution =
        scene->economy ? am_mini(settings->resolution, ECONOMY_RESOLUTION) : settings->resolution;
    if (!resize_wave(self, scene->world, resolution)) return false;
    if (melts(settings) && !am_melt_resize(&self->melt, scene->cpu, am_bed_size(scene)))
        return false;

    const am_bed_source before = self->bed.source;
    if (!is_metal(settings) && !am_bed_update(&self->bed, scene, settings->picture)) return false;
    /* A new picture shows at once, even while paused; but one frame of video melts into the next.
     */
    const am_bed_source *after = &self->bed.source;
    if (before.picture != after->picture || before.built_in != after->built_in)
        self->melt.ticks_left = 0;
    if (!melts(settings)) am_melt_free(&self->melt);
    return true;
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

/* The net of light dances while there are waves, and slows to a stop with them. */
static float swell_pace(const ripple *self)
{
    const float fastest = 2.2f, half_pace_roughness = 0.004f;
    return fastest * self->wave.roughness / (self->wave.roughness + half_pace_roughness);
}

static am_lens lens_over_bed(const ripple *self, const ripple_settings *settings)
{
    return (am_lens){&self->bed.image, self->scratch.fields, settings->aberration};
}

static void find_shifts(const ripple *self, const am_scene *scene, const am_grid *heights,
                        float refraction)
{
    const ripple_settings *settings = scene->settings;
    const am_size size = {self->bed.image.width, self->bed.image.height};
    am_find_shifts(
        scene->cpu, self->scratch.fields, &(am_waterline){heights, .world = scene->world},
        (am_refraction){size, refraction / REFERENCE_ROWS, settings->twist, settings->aberration});
    am_lap(scene->cpu, "optics");
}

static void melt(ripple *self, const am_scene *scene)
{
    const bool disturbed = self->wave.moving || scene->frame;
    if (!disturbed && self->melt.ticks_left == 0) return;
    const ripple_settings *settings = scene->settings;
    find_shifts(self, scene, am_wave_heights(scene->cpu, &self->wave, 0), settings->refraction);
    am_melt_tick(&self->melt, scene->cpu, lens_over_bed(self, settings), settings->feedback,
                 disturbed);
    am_lap(scene->cpu, "melt");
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
    if (melts(settings)) melt(self, scene);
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

/* ---- Drawing ---------------------------------------------------------------------------------*/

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

    am_water_job job = {target, .lens = lens_over_bed(self, settings)};
    bool melted = am_melt_show(&self->melt, ahead / AM_TICK, &job);
    if (!job.later) find_shifts(self, scene, heights, melted ? 0 : settings->refraction);
    am_parallel_for(scene->cpu, am_tile_count(target), am_tiles_across(target),
                    AM_KERNELS(am_water_kernels, scene->cpu->simd)->draw_tiles, &job);
    am_lap(scene->cpu, "water");
}

static void draw(void *state, const am_scene *scene, am_moment moment, am_image *target)
{
    const ripple *self = state;
    const am_grid *heights = am_wave_heights(scene->cpu, &self->wave, moment.ahead);
    if (is_metal(scene->settings))
        draw_metal(self, scene, heights, moment.time, target);
    else
        draw_water(self, scene, heights, moment.ahead, target);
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
    .draw = draw,
    .activity = activity,
};
