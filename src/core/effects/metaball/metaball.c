/* Mode 2: Blinn's blobs. Each ball gives off a field, the body is wherever the fields add up to
 * one, and the pointer is a negative charge that carves a void. */
#include "effects/metaball/charge_kernels.h"
#include "field/tile.h"

enum { FAR_ROWS = 40 };
enum { SURFACE_COLOR, SURFACE_METAL };

/* The pointer's radius at which `void` is taken as it stands. */
#define USUAL_POINTER 0.05f

typedef struct metaball_settings {
    float viscosity, damping;
    int count;
    float radius, speed;
    int falloff;
    float charge, glow;
    am_palette palette;
    int surface;
} metaball_settings;

#define AM_SECTION "metaball"
#define AM_SECTION_TYPE metaball_settings

static const am_param params[] = {
    {AM_VISCOSITY("0.15")},
    {AM_DAMPING("1.2")},
    {AM_INTEGER(count, "9", 1, AM_MAX_BALLS), .curved = true, .help = "How many balls"},
    {AM_NUMBER(radius, "0.095", 0.02, 0.25), .unit = "short sides",
     .help = "Of an average ball; in a crowd they shrink to share the room"},
    {AM_NUMBER(speed, "1", 0, 3), .curved = true, .help = "How fast the balls drift by themselves"},
    {AM_CHOICE(falloff, "inverse", AM_WORDS("inverse", "gaussian")),
     .help = "Inverse square reaches far and is gooey; gaussian keeps balls rounder"},
    {AM_ROW(AM_PARAM_NUMBER, "void", "0.004"), .offset = offsetof(metaball_settings, charge),
     .maximum = 0.04, .curved = true,
     .help = "The pointer's negative charge: the square of the hole's radius"},
    {AM_NUMBER(glow, "0.6", 0, 1), .help = "Coloured light around the rim"},
    {AM_PALETTE(palette, "neon"), .help = "The balls' colours: a name, or a list"},
    {AM_CHOICE(surface, "color", AM_WORDS("color", "metal")),
     .help = "Glossy colour, or the [metal] material"},
};

typedef struct metaball {
    am_swarm swarm; /* first, for tests */
    am_surface surface;
    am_grid paint[AM_PAINT_FIELDS], far;
    am_charge_job job;
} metaball;

static am_swarm_def swarm_def(const am_scene *scene)
{
    const metaball_settings *settings = scene->settings;
    const float room = 5.1f * scene->world.x * scene->world.y; /* balls: nine at 16:9 */
    /* A little faster than the square root, since distant balls add to the field too. */
    float crowding = powf(am_min(room / (float)settings->count, 1), 0.57f);
    return (am_swarm_def){settings->count, settings->radius * crowding, settings->speed,
                          settings->viscosity, settings->damping};
}

static void release(void *state)
{
    metaball *self = state;
    am_surface_free(&self->surface);
    am_grids_free(self->paint, AM_PAINT_FIELDS);
    am_grids_free(&self->far, 1);
}

static bool configure(void *state, const am_scene *scene)
{
    metaball *self = state;
    /* Smaller balls need a finer surface. */
    const float radius = swarm_def(scene).radius;
    am_size size = am_size_for_world(scene->world, radius > 0.085f   ? 162
                                                   : radius > 0.035f ? 240
                                                                     : 360);
    if (!am_grid_has_size(self->paint, size)) {
        am_grid paint[AM_PAINT_FIELDS] = {0}, far = {0};
        if (!am_grids_allocate(paint, AM_PAINT_FIELDS, size) ||
            !am_grids_allocate(&far, 1, am_size_for_world(scene->world, FAR_ROWS)) ||
            !am_surface_allocate(&self->surface, size)) {
            am_grids_free(paint, AM_PAINT_FIELDS);
            am_grids_free(&far, 1);
            return false;
        }
        am_grids_replace(self->paint, paint, AM_PAINT_FIELDS);
        am_grids_replace(&self->far, &far, 1);
    }
    am_swarm_set_world(&self->swarm, scene->world);
    return true;
}

static void reset(void *state, const am_scene *scene)
{
    metaball *self = state;
    am_swarm_scatter(&self->swarm, scene->seed);
    am_swarm_settle(&self->swarm, swarm_def(scene));
}

static void step(void *state, const am_scene *scene, const am_tick *tick)
{
    metaball *self = state;
    am_swarm_step(&self->swarm, swarm_def(scene), tick);
    am_lap(scene->cpu, "balls");
}

static void list_charges(am_charge_job *job, const am_swarm *swarm,
                         const metaball_settings *settings, float ahead)
{
    job->ball_count = settings->count;
    for (int i = 0; i < settings->count; i++) {
        const am_ball *ball = &swarm->balls[i];
        am_rgb color = am_rgb_unpack(settings->palette.colors[i % settings->palette.count]);
        job->balls[i] =
            (am_charge){am_add_scaled(ball->position, am_add(ball->drift, ball->thrown), ahead),
                        job->typical_radius * ball->size,
                        {am_square(color.r), am_square(color.g), am_square(color.b)}};
    }
    job->void_count = 0;
    for (const am_void *hole = swarm->voids; hole < swarm->voids + AM_MAX_VOIDS; hole++) {
        float radius = sqrtf(settings->charge) * hole->radius / USUAL_POINTER *
                       am_smoothstep(0, 1, hole->openness);
        if (radius > 1e-3f)
            job->voids[job->void_count++] = (am_charge){
                .position = am_add_scaled(hole->position, hole->velocity, ahead), .radius = radius};
    }
}

static void draw(void *state, const am_scene *scene, am_moment moment, am_image *target)
{
    metaball *self = state;
    const metaball_settings *settings = scene->settings;
    self->surface.paint = settings->surface == SURFACE_COLOR ? self->paint : NULL;

    am_charge_job *job = &self->job;
    job->surface = &self->surface;
    job->far = &self->far;
    job->world = scene->world;
    job->falloff = settings->falloff;
    job->typical_radius = swarm_def(scene).radius;
    job->reach = am_max(6 * job->typical_radius, 0.11f);
    job->glow = settings->glow;
    list_charges(job, &self->swarm, settings, moment.ahead);

    const am_charge_kernels *kernels = AM_KERNELS(am_charge_kernels, scene->cpu->simd);
    if (job->falloff == AM_FALLOFF_INVERSE)
        am_parallel_for(scene->cpu, self->far.height, 1 + 1000 / settings->count, kernels->sum_far,
                        job);
    am_parallel_for(scene->cpu, am_grid_tile_count(self->paint), 1, kernels->shape_tiles, job);
    am_lap(scene->cpu, "field");
    am_metal_draw(scene->cpu, &scene->studio, &self->surface, scene->world, moment.time, target);
}

const am_effect am_metaball_effect = {
    .name = "metaball",
    .default_preset = "neon",
    .section = AM_SECTION_OF(params),
    .overrides = (const am_override[]){{"display", "background", "#0d0b1c"},
                                       {"display", "shadow", "0.3"},
                                       {"metal", "lights", "0.1"},
                                       {"metal", "glint", "0.15"},
                                       {0}},
    .state_size = sizeof(metaball),
    .configure = configure,
    .release = release,
    .reset = reset,
    .step = step,
    .draw = draw,
};
