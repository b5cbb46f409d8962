#include "effects/mercury/liquid_kernels.h"

/* Sigmas. Attraction must reach farther than pressure, or the particles at the edge collapse into
 * a skin that wrinkles instead of pulling tight. */
#define PRESSURE_CELLS 1.22f
#define ATTRACTION_CELLS 1.8f
#define GRAIN_CELLS 1.25f
/* Kinematic viscosity at settings of 0 and 1, in short sides squared a second. */
#define RUNNY 0.0016f
#define HONEY 0.09f

enum { PARTICLES_PER_BAND = 512 };

bool am_liquid_allocate(am_liquid *liquid, am_vec2 world, int count, float area)
{
    /* One particle to a cell, up to 4,000. Past that, cells shrink more slowly than the spacing,
     * since each halving of the grain nearly triples the sub-steps. */
    float cell = sqrtf(area / (float)count) * powf(am_max((float)count / 4000, 1), 1.0f / 6);
    am_size size = am_size_for_world(world, (int)lroundf(1 / am_max(cell, 1.0f / 256)));
    liquid->world = world;
    liquid->area = area;
    liquid->grain = GRAIN_CELLS * world.y / (float)size.height;
    return am_grids_allocate(&liquid->particles, 1, (am_size){count, AM_PARTICLE_ROWS}) &&
           am_grids_allocate(liquid->grids, AM_LIQUID_GRIDS, size);
}

void am_liquid_free(am_liquid *liquid)
{
    am_grids_free(&liquid->particles, 1);
    am_grids_free(liquid->grids, AM_LIQUID_GRIDS);
}

/* An edge's energy is in proportion to the attraction and to the edge's width. The factor
 * is measured, from how fast a drop swings. */
static float attraction(const am_liquid *liquid, am_liquid_def def)
{
    return AM_TENSION * def.tension / (0.155f * liquid->grain);
}

int am_liquid_substeps(const am_liquid *liquid, am_liquid_def def)
{
    /* The fastest sound wave that survives the blur, in radians a second. */
    float fastest = sqrtf(3.4f * attraction(liquid, def) / 2.718f) / liquid->grain;
    return am_maxi(2, (int)ceilf(fastest * AM_TICK / 1.05f));
}

/* Viscosity is the rate of mixing times half the square of its reach. The rate never drops so low
 * that drops pass through each other; the reach grows once the rate is as high as it can go. */
static void plan_viscosity(am_liquid_job *job, am_liquid_def def)
{
    const float cell = job->liquid->grain / GRAIN_CELLS, thick = def.viscosity * def.viscosity;
    const float viscosity = am_lerp(RUNNY, HONEY, thick * def.viscosity);
    job->mixing = am_clamp(2 * viscosity / am_square(job->liquid->grain) * job->seconds,
                           18 * job->seconds, 0.8f);
    float reach = sqrtf(2 * viscosity * job->seconds / job->mixing) / cell;
    job->reach = am_blur_plan(NULL, NULL, am_clamp(reach, GRAIN_CELLS, 3.4f));
    /* A thick puddle also drags on the table under it. */
    job->kept = expf(-(def.damping + 3 * thick) * job->seconds);
}

void am_liquid_step(const am_cpu *cpu, am_liquid *liquid, am_liquid_def def)
{
    const am_liquid_kernels *kernels = AM_KERNELS(am_liquid_kernels, cpu->simd);
    const int substeps = am_liquid_substeps(liquid, def);
    am_liquid_job job = {
        .liquid = liquid,
        .blur = AM_KERNELS(am_blur_kernels, cpu->simd),
        .grain = am_blur_plan(NULL, NULL, PRESSURE_CELLS),
        .range = am_blur_plan(NULL, NULL, ATTRACTION_CELLS),
        .seconds = AM_TICK / (float)substeps,
        .attraction = attraction(liquid, def),

    };
    plan_viscosity(&job, def);

    am_grid *grids = liquid->grids;
    am_grids_swap(&grids[AM_LIQUID_DENSITY], &grids[AM_LIQUID_EARLIER_DENSITY]);

    for (int i = 0; i < substeps; i++) {
        am_parallel_for(cpu, 2, 1, kernels->gather_fields, &job);
        am_parallel_for(cpu, grids->height, am_rows_per_band(grids), kernels->find_kicks, &job);
        am_parallel_for(cpu, am_particle_count(liquid), PARTICLES_PER_BAND, kernels->move, &job);
    }
}

int am_liquid_find_merges(const am_liquid *liquid, am_vec2 *places, int most)
{
    const am_grid *now = &liquid->grids[AM_LIQUID_DENSITY],
                  *before = &liquid->grids[AM_LIQUID_EARLIER_DENSITY];
    const float cell = liquid->grain / GRAIN_CELLS, wet = 0.5f, deep = 0.7f, apart = 0.06f;
    const int span = 3, down = span * now->stride;
    int count = 0;
    for (int y = span; y < now->height - span; y++) {
        const float *is = am_grid_row(now, y), *was = am_grid_row(before, y);
        for (int x = span; x < now->width - span && count < most; x++) {
            /* A gap that had liquid on both sides has just filled. */
            if ((was[x] >= wet) | (is[x] < wet)) continue;
            if (am_min(was[x - span], was[x + span]) < deep &&
                am_min(was[x - down], was[x + down]) < deep)
                continue;
            am_vec2 place = {((float)x + 0.5f) * cell, ((float)y + 0.5f) * cell};
            if (count == 0 || am_distance(place, places[count - 1]) > apart)
                places[count++] = place;
        }
    }
    return count;
}
