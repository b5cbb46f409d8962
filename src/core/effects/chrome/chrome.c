/* Mode 1: one big molten ball. It breathes by itself, stretches like jelly when dragged, springs
 * home when let go, and carries rings across its reflection when touched. */
#include "effects/chrome/ball_kernels.h"
#include "field/wave.h"

enum { SURFACE_ROWS = 180 };

typedef struct chrome_settings {
    float viscosity, damping, liquid, radius;
} chrome_settings;

#define AM_SECTION "chrome"
#define AM_SECTION_TYPE chrome_settings

static const am_param params[] = {
    {AM_VISCOSITY("0.15")},
    {AM_DAMPING("1.2")},
    {AM_NUMBER(liquid, "0.45", 0, 1), .help = "How much the rim breathes; 0 is a perfect sphere"},
    {AM_NUMBER(radius, "0.4", 0.05, 0.5), .unit = "short sides", .help = "Size of the ball"},
};

typedef struct chrome {
    am_jelly jelly;
    am_wave rings;
    am_surface surface;
} chrome;

static bool configure(void *state, const am_scene *scene)
{
    chrome *self = state;
    const am_size size = am_size_for_world(scene->world, SURFACE_ROWS);
    if (am_grid_has_size(self->surface.fields, size))
        return am_wave_resize(scene->cpu, &self->rings, scene->world, SURFACE_ROWS);

    am_surface next = {0};
    bool resized = am_surface_allocate(&next, size) &&
                   am_wave_resize(scene->cpu, &self->rings, scene->world, SURFACE_ROWS);
    am_surface_free(resized ? &self->surface : &next);
    if (resized) self->surface = next;
    return resized;
}

static void release(void *state)
{
    chrome *self = state;
    am_surface_free(&self->surface);
    am_wave_free(&self->rings);
}

static void reset(void *state, const am_scene *scene)
{
    (void)scene;
    chrome *self = state;
    self->jelly = (am_jelly){0};
    am_wave_flatten(&self->rings);
}

static void step(void *state, const am_scene *scene, const am_tick *tick)
{
    chrome *self = state;
    const chrome_settings *settings = scene->settings;
    am_jelly_step(&self->jelly,
                  (am_jelly_def){settings->radius, settings->viscosity, settings->damping},
                  scene->world, tick);

    for (int i = 0; i < tick->stroke_count; i++)
        am_wave_swell(scene->cpu, &self->rings, tick->strokes[i], 0.24f);
    am_wave_medium skin = {.speed = 0.42f,
                           am_lerp(0.25f, 1, settings->viscosity),
                           1.3f * settings->damping,
                           AM_WAVE_ABSORB,
                           .roughest = 0.09f};
    am_wave_advance(scene->cpu, &self->rings, &skin, AM_TICK);
    am_lap(scene->cpu, "rings");
}

/* Adds amplitude sin(ka + phase) to the rim. */
static void breathe(am_vec2 *harmonic, float amplitude, float phase)
{
    *harmonic = am_add_scaled(*harmonic, (am_vec2){sinf(phase), cosf(phase)}, amplitude);
}

static void draw(void *state, const am_scene *scene, am_moment moment, am_image *target)
{
    chrome *self = state;
    const chrome_settings *settings = scene->settings;
    am_ball_job job = {.surface = &self->surface, .world = scene->world, .reach = 1.05f};
    for (int k = 1; k < AM_JELLY_HARMONICS; k++)
        job.harmonics[k] = am_add_scaled(self->jelly.shape[k], self->jelly.rate[k], moment.ahead);
    breathe(&job.harmonics[3], 0.09f * settings->liquid, am_phase(moment.time, 1.8));
    breathe(&job.harmonics[5], 0.06f * settings->liquid, am_phase(moment.time, -1.3));

    float area = 1; /* wobbling would add to it, so the ball shrinks to match */
    for (int k = 2; k < AM_JELLY_HARMONICS; k++) {
        area += am_dot(job.harmonics[k], job.harmonics[k]) / 2;
        job.reach += am_length(job.harmonics[k]);
    }
    if (self->rings.moving) job.rings = am_wave_heights(scene->cpu, &self->rings, moment.ahead);
    job.radius = settings->radius / sqrtf(area);
    job.centre = am_add_scaled(job.harmonics[AM_JELLY_CENTRE], scene->world, 0.5f);

    const am_grid *fields = self->surface.fields;
    am_parallel_for(scene->cpu, fields->height, am_rows_per_band(fields),
                    AM_KERNELS(am_ball_kernels, scene->cpu->simd)->shape_rows, &job);
    am_lap(scene->cpu, "shape");
    am_metal_draw(scene->cpu, &scene->studio, &self->surface, scene->world, moment.time, target);
}

const am_effect am_chrome_effect = {
    .name = "chrome",
    .default_preset = "chrome",
    .section = AM_SECTION_OF(params),
    .overrides =
        (const am_override[]){{"metal", "material", "chrome"}, {"metal", "lean", "0.05"}, {0}},
    .state_size = sizeof(chrome),
    .configure = configure,
    .release = release,
    .reset = reset,
    .step = step,
    .draw = draw,
};
