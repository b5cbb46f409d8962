#include "effects/mercury/mercury.h"

#include "effects/mercury/pour.h"

enum { ECONOMY_PARTICLES = 3000, TICKS_BETWEEN_MATCHES = 15, MERGES_PER_TICK = 3 };

typedef struct mercury_settings {
    float viscosity, damping;
    int particles;
    float amount, depth, tension, cohesion, rings, gravity, drip, reform;
} mercury_settings;

#define AM_SECTION "mercury"
#define AM_SECTION_TYPE mercury_settings

static const am_param params[] = {
    {AM_VISCOSITY("0.1")},
    {AM_DAMPING("1.4")},
    {AM_INTEGER(particles, "8000", 500, 40000), .curved = true,
     .help = "More give finer beads of the same liquid"},
    {AM_NUMBER(amount, "0.42", 0.05, 0.5), .unit = "short sides²",
     .help = "The area that the pool covers"},
    {AM_NUMBER(depth, "0.14", 0.04, 0.24), .unit = "short sides",
     .help = "How high a wide pool stands; deeper is more domed"},
    {AM_NUMBER(tension, "1", 0.1, 3), .curved = true,
     .help = "Surface tension: how hard drops pull themselves round"},
    {AM_NUMBER(cohesion, "1", 0, 4), .curved = true,
     .help = "How keenly drops seek each other and the middle"},
    {AM_NUMBER(rings, "1", 0, 3), .help = "Height of the rings from touches and merges"},
    {AM_NUMBER(gravity, "0", 0, 3), .help = "Pull toward the bottom of the picture; 0 lies flat"},
    {AM_NUMBER(drip, "0", 0, 1),
     .help = "With gravity, how fast liquid is pumped up to drip again"},
    {AM_NUMBER(reform, "1", 0, 3),
     .help = "How soon and how fast it forms its word or shape; 0 never"},
    {AM_TEXT(text, 40), .help = "A word to form"},
    {AM_FILE(font), .help = "A typeface for the word"},
    {AM_FILE(shape), .help = "A picture whose silhouette to form"},
};

static void free_table(am_mercury_table *table)
{
    am_liquid_free(&table->liquid);
    am_grids_free(table->crowd, AM_CROWD_GRIDS);
    am_body_free(&table->body);
    am_mould_free(&table->mould);
    am_picture_release(table->shape);
}

static void release(void *state)
{
    am_mercury *self = state;
    free_table(&self->table);
    am_wave_free(&self->rings);
}

/* Sets up `next`, and pours into it whatever liquid there is. */
static bool lay_table(am_mercury *self, am_mercury_table *next, const am_scene *scene,
                      int particles)
{
    const am_liquid *old = &self->table.liquid;
    if (!am_liquid_allocate(&next->liquid, scene->world, particles, next->pool_area)) return false;
    if (old->particles.cells) {
        am_pour_over(&next->liquid, old, &self->random);
        next->liquid.area = old->area;
    }
    if (next->shape != self->table.shape) /* a new word starts by melting the old one */
        for (int i = 0; i < particles; i++)
            am_particles(&next->liquid, AM_RESOLVE)[i] = 0;

    int resolution = am_body_resolution(&next->liquid, next->shape != NULL);
    am_size size = am_size_for_world(scene->world, resolution);
    return am_grids_allocate(next->crowd, AM_CROWD_GRIDS,
                             am_size_for_world(scene->world, AM_CROWD_ROWS)) &&
           am_body_allocate(&next->body, scene->world, resolution) &&
           (!next->shape || am_mould_create(scene->cpu, &next->mould, am_picture_image(next->shape),
                                            size, &next->liquid)) &&
           am_wave_resize(scene->cpu, &self->rings, scene->world, resolution);
}

static bool configure(void *state, const am_scene *scene)
{
    am_mercury *self = state;
    const mercury_settings *settings = scene->settings;
    const am_liquid *liquid = &self->table.liquid;
    int particles =
        scene->economy ? am_mini(settings->particles, ECONOMY_PARTICLES) : settings->particles;
    if (particles == am_particle_count(liquid) && am_distance(scene->world, liquid->world) == 0 &&
        scene->shape == self->table.shape && settings->amount == self->table.pool_area)
        return true;

    am_mercury_table next = {.shape = am_picture_retain(scene->shape),
                             .pool_area = settings->amount};
    bool laid = lay_table(self, &next, scene, particles);
    free_table(laid ? &self->table : &next);
    if (laid) self->table = next;
    self->ticks = 0;
    return laid;
}

static bool is_forming(const am_mercury *self, const mercury_settings *settings)
{
    return self->table.mould.area > 0 && settings->reform > 0;
}

static void reset(void *state, const am_scene *scene)
{
    am_mercury *self = state;
    const mercury_settings *settings = scene->settings;
    am_liquid *liquid = &self->table.liquid;
    bool forming = is_forming(self, settings);
    self->random = (am_random){scene->seed};
    self->ticks = 0;
    self->drips_due = self->calm = 0;
    liquid->area = forming ? self->table.mould.area : settings->amount;
    if (forming || settings->cohesion == 0)
        am_pour_drops(liquid, &self->random);
    else
        am_pour_pool(liquid, &self->random);
    am_grid_clear(&liquid->grids[AM_LIQUID_DENSITY]);
    am_wave_flatten(&self->rings);
}

static void pump(am_mercury *self, float drip)
{
    const am_liquid *liquid = &self->table.liquid;
    const float fastest = 0.06f; /* short sides squared a second */
    self->drips_due += drip * fastest * AM_TICK * (float)am_particle_count(liquid) / liquid->area;
    am_pour_through_spouts(liquid, (int)self->drips_due, &self->random);
    self->drips_due -= floorf(self->drips_due);
}

static void ring(am_mercury *self, const am_scene *scene, const am_tick *tick)
{
    const mercury_settings *settings = scene->settings;
    if (settings->rings > 0) {
        for (int i = 0; i < tick->stroke_count; i++)
            am_wave_swell(scene->cpu, &self->rings, tick->strokes[i], 0.16f * settings->rings);
        am_vec2 merges[MERGES_PER_TICK];
        for (int i = am_liquid_find_merges(&self->table.liquid, merges, MERGES_PER_TICK) - 1;
             i >= 0; i--)
            am_wave_drop(
                scene->cpu, &self->rings, merges[i],
                (am_dent){.radius = 0.11f, .depth = 0.0016f * settings->rings, .rings = 1.5f});
    }
    am_wave_medium skin = {0.40f, am_lerp(0.3f, 1, settings->viscosity), 0.5f + settings->damping,
                           AM_WAVE_ABSORB, 0.04f * settings->rings + 0.001f};
    am_wave_advance(scene->cpu, &self->rings, &skin, AM_TICK);
}

/* Drops wait for the hand to finish before they seek each other in earnest. */
static float homesickness(am_mercury *self, const am_tick *tick)
{
    const float patience = 3.5f; /* seconds */
    self->calm = am_min(self->calm + AM_TICK, patience);
    for (int i = 0; i < tick->stroke_count; i++)
        if (tick->strokes[i].kind != AM_STROKE_HOVER)
            self->calm = am_max(self->calm - 20 * AM_TICK, 0);
    return am_lerp(0.25f, 1, am_smoothstep(0.3f, patience, self->calm));
}

static void step(void *state, const am_scene *scene, const am_tick *tick)
{
    am_mercury *self = state;
    const mercury_settings *settings = scene->settings;
    am_mercury_table *table = &self->table;
    bool forming = is_forming(self, settings),
         dripping = !forming && settings->drip > 0 && settings->gravity > 0;

    /* The metal swells or shrinks to fill its shape exactly. */
    table->liquid.area =
        am_lerp(table->liquid.area, forming ? table->mould.area : settings->amount, 2.5f * AM_TICK);
    if (forming && self->ticks == 0) am_mould_rematch(&table->mould, &table->liquid, &self->random);
    self->ticks = (self->ticks + 1) % TICKS_BETWEEN_MATCHES;
    if (dripping) pump(self, settings->drip);
    am_forces forces = {.liquid = &table->liquid,
                        .crowd = table->crowd,
                        .tick = tick,
                        .cohesion = settings->cohesion * homesickness(self, tick),
                        .gravity = settings->gravity,
                        .splashiness = am_square(1 - settings->viscosity),
                        .reform = forming ? settings->reform : 0,
                        .dripping = dripping};
    am_apply_forces(scene->cpu, &forces, &self->random);
    am_lap(scene->cpu, "forces");
    am_liquid_step(scene->cpu, &table->liquid,
                   (am_liquid_def){settings->tension, settings->viscosity, settings->damping});
    am_lap(scene->cpu, "liquid");
    ring(self, scene, tick);
    am_lap(scene->cpu, "rings");
}

static void draw(void *state, const am_scene *scene, am_moment moment, am_image *target)
{
    am_mercury *self = state;
    const mercury_settings *settings = scene->settings;
    const am_mercury_table *table = &self->table;
    am_body_job job = {&table->body, &table->liquid, .ahead = moment.ahead,
                       .depth = settings->depth};
    if (is_forming(self, settings)) job.mould = &table->mould.outline;
    if (self->rings.moving) job.rings = am_wave_heights(scene->cpu, &self->rings, moment.ahead);
    am_body_shape(scene->cpu, &job);
    am_metal_draw(scene->cpu, &scene->studio, &table->body.surface, scene->world, moment.time,
                  target);
}

static am_activity activity(const void *state, const am_scene *scene)
{
    (void)scene;
    const am_liquid *liquid = &((const am_mercury *)state)->table.liquid;
    const float brisk = 0.15f; /* short sides a second */
    for (int i = 0; i < am_particle_count(liquid); i += 7)
        if (am_length(am_particle_pair(liquid, AM_VX, i)) > brisk) return AM_ACTIVITY_STIRRED;
    return AM_ACTIVITY_AMBIENT;
}

const am_effect am_mercury_effect = {
    .name = "mercury",
    .default_preset = "mercury",
    .section = AM_SECTION_OF(params),
    .overrides =
        (const am_override[]){{"pointer", "radius", "0.04"}, {"metal", "lean", "0.35"}, {0}},
    .state_size = sizeof(am_mercury),
    .configure = configure,
    .release = release,
    .reset = reset,
    .step = step,
    .draw = draw,
    .activity = activity,
};
