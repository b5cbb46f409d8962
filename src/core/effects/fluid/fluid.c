/* The fluid as the engine sees it: its settings, its memory, and which way it is drawn. */
#include "effects/fluid/fluid.h"

#define AM_SECTION "fluid"
#define AM_SECTION_TYPE am_fluid_settings

static const am_param params[] = {
    {AM_VISCOSITY("0.1")},
    {AM_DAMPING("0.4")},
    {AM_NUMBER(fade, "0.22", 0, 5), .unit = "1/s", .curved = true,
     .help = "How fast dye fades; 0 never"},
    {AM_NUMBER(curl, "32", 0, 80), .help = "How eagerly eddies wind up"},
    {AM_NUMBER(splat_force, "1", 0, 3), .help = "How hard a stroke pushes the liquid"},
    {AM_NUMBER(coast, "6", 0.5, 600), .unit = "s", .curved = true,
     .help = "Time from the last stroke until it stops and keeps its picture"},
    {AM_PALETTE(palette, "aurora"), .help = "The dye's colours: a name, or a list"},
    {AM_NUMBER(hue_speed, "0.2", 0, 2), .unit = "1/s", .curved = true,
     .help = "Trips along the palette that fresh dye makes"},
    {AM_NUMBER(bloom, "0.5", 0, 1), .help = "The glow around bright dye"},
    {AM_NUMBER(sunrays, "0.3", 0, 1), .help = "Shafts of light, from the middle outward"},
    {AM_NUMBER(relief, "0.5", 0, 1), .help = "Light and shade on the dye's folds"},
    {AM_CHOICE(surface, "dye", AM_WORDS("dye", "metal")), .help = "Glowing dye, or molten metal"},
    {AM_FILE(picture), .help = "A picture to marble, in place of dye or metal"},
    {AM_INTEGER(velocity_resolution, "128", 16, 256), .unit = "cells",
     .help = "Detail of the motion, across the short side"},
    {AM_INTEGER(dye_resolution, "768", 64, 2048), .unit = "cells", .curved = true,
     .help = "Detail of the dye, across the short side"},
};

static const am_override overrides[] = {{"display", "background", "#04030c"}, {0}};

static void free_tray(am_tray *tray)
{
    am_flow_free(&tray->flow);
    am_grids_free(tray->drift, 2);
    am_grids_free(tray->spare_drift, 2);
    am_image_free(&tray->dye);
    am_image_free(&tray->spare_dye);
    am_luminous_free(&tray->luminous);
    am_molten_free(&tray->molten);
}

static bool allocate_tray(am_tray *tray, am_vec2 world, am_size flow, am_size dye)
{
    return am_flow_allocate(&tray->flow, flow) && am_grids_allocate(tray->drift, 2, flow) &&
           am_grids_allocate(tray->spare_drift, 2, flow) &&
           am_image_allocate(&tray->dye, dye.width, dye.height) &&
           am_image_allocate(&tray->spare_dye, dye.width, dye.height) &&
           am_luminous_allocate(&tray->luminous, world) && am_molten_allocate(&tray->molten, world);
}

static void pour_into(const am_tray *tray, const am_tray *old, const am_cpu *cpu)
{
    am_flow_inherit(&tray->flow, &old->flow);
    am_flow_drift(&tray->flow, cpu->simd, AM_TICK, tray->drift);
    am_dye_carry(cpu,
                 &(am_carry_job){.target = &tray->dye, .source = &old->dye, .drift = old->drift});
}

static void reset(void *state, const am_scene *scene)
{
    am_fluid *fluid = state;
    am_flow_stop(&fluid->tray.flow);
    am_flow_drift(&fluid->tray.flow, scene->cpu->simd, AM_TICK, fluid->tray.drift);
    AM_KERNELS(am_dye_kernels, scene->cpu->simd)->clear(&fluid->tray.dye, scene->picture != NULL);
    fluid->random = (am_random){scene->seed};
    fluid->hue_phase = am_random_between(&fluid->random, 0, 1);
    fluid->idle = fluid->held = fluid->pace = 0;
    fluid->clock = 0;
}

static bool configure(void *state, const am_scene *scene)
{
    am_fluid *fluid = state;
    const am_fluid_settings *settings = scene->settings;
    const am_size flow = am_size_for_world(scene->world, settings->velocity_resolution *
                                                             (scene->economy ? 3 : 4) / 4);
    const am_size dye =
        am_size_for_world(scene->world, settings->dye_resolution * (scene->economy ? 2 : 3) / 3);
    am_tray *tray = &fluid->tray, next = {0};
    const bool started = tray->dye.pixels != NULL,
               new_picture = scene->picture != fluid->marble.picture;
    const bool resized = !am_grid_has_size(tray->drift, flow) || tray->dye.width != dye.width ||
                         tray->dye.height != dye.height;
    if ((resized && !allocate_tray(&next, scene->world, flow, dye)) ||
        !am_marble_load(&fluid->marble, scene->cpu, scene->picture, scene->pixels)) {
        free_tray(&next);
        return false;
    }
    if (resized) {
        if (started) pour_into(&next, tray, scene->cpu);
        free_tray(tray);
        *tray = next;
    }
    if (started && new_picture) {
        reset(fluid, scene);
        am_fluid_flourish(fluid, scene);
    }
    am_colors_update(&fluid->colors, &settings->palette, scene->studio.display->background);
    return true;
}

static void release(void *state)
{
    am_fluid *fluid = state;
    free_tray(&fluid->tray);
    am_marble_free(&fluid->marble);
}

static void step(void *state, const am_scene *scene, const am_tick *tick)
{
    am_fluid_step(state, scene, tick->strokes, tick->stroke_count, AM_TICK);
}

/* Between ticks the dye is carried part of the way, so that it moves smoothly at any frame rate. */
static const am_image *dye_at(const am_fluid *fluid, const am_cpu *cpu, float ahead)
{
    const am_tray *tray = &fluid->tray;
    if (ahead == 0 || fluid->pace == 0) return &tray->dye;
    am_dye_carry(cpu, &(am_carry_job){.target = &tray->spare_dye,
                                      .source = &tray->dye,
                                      .drift = tray->drift,
                                      .seconds = ahead});
    am_lap(cpu, "dye ahead");
    return &tray->spare_dye;
}

/* A small picture would pick out some filaments and miss others, so it gets coarser dye. */
static am_image dye_to_suit(const am_tray *tray, const am_cpu *cpu, am_image dye,
                            const am_image *target)
{
    const float most_cells_per_pixel = 1.7f;
    while ((float)dye.width > most_cells_per_pixel * (float)target->width &&
           (float)dye.height > most_cells_per_pixel * (float)target->height) {
        const am_image half = {tray->spare_dye.pixels, dye.width / 2, dye.height / 2, dye.stride};
        AM_KERNELS(am_dye_kernels, cpu->simd)->halve(&half, &dye);
        dye = half;
    }
    return dye;
}

static void draw(void *state, const am_scene *scene, am_moment moment, am_image *target)
{
    const am_fluid *fluid = state;
    const am_fluid_settings *settings = scene->settings;
    const am_tray *tray = &fluid->tray;
    const am_image *dye = dye_at(fluid, scene->cpu, moment.ahead);
    if (fluid->marble.picture) {
        am_marble_draw(scene->cpu, &(am_marble_job){&fluid->marble, target, dye,
                                                    scene->studio.display->background});
    } else if (settings->surface == AM_FLUID_METAL) {
        am_molten_pour(&tray->molten, scene->cpu, dye, scene->world);
        am_metal_draw(scene->cpu, &scene->studio, &tray->molten.surface, scene->world,
                      fluid->clock + fluid->pace * moment.ahead, target);
    } else {
        const am_image inks = dye_to_suit(tray, scene->cpu, *dye, target);
        am_luminous_draw(scene->cpu,
                         &(am_luminous_job){&tray->luminous, target, &inks, &fluid->colors,
                                            settings->bloom, settings->sunrays, settings->relief,
                                            scene->cpu->simd});
    }
}

static am_activity activity(const void *state, const am_scene *scene)
{
    (void)scene;
    return ((const am_fluid *)state)->pace > 0 ? AM_ACTIVITY_STIRRED : AM_ACTIVITY_STILL;
}

const am_effect am_fluid_effect = {
    .name = "fluid",
    .default_preset = "flow",
    .section = AM_SECTION_OF(params),
    .overrides = overrides,
    .state_size = sizeof(am_fluid),
    .configure = configure,
    .release = release,
    .reset = reset,
    .flourish = am_fluid_flourish,
    .step = step,
    .draw = draw,
    .activity = activity,
};
