#include "effects/mercury/forces.h"

/* Mostly small and fast, now and then large and slow; thrown forward and to one side. */
static am_splash random_splash(const am_stroke *stroke, float speed, am_random *random)
{
    am_vec2 forward = am_scale(stroke->velocity, 1 / speed), sideways = {-forward.y, forward.x};
    float along = am_random_between(random, 0, 1), side = am_random_between(random, -1, 1);
    float size = powf(am_random_between(random, 0, 1), 2.2f),
          vigour = am_random_between(random, 0.55f, 1.3f);

    am_vec2 bow =
        am_add_scaled(am_mix(stroke->from, stroke->to, along), forward, 1.2f * stroke->radius);
    am_vec2 turn = am_direction(copysignf(0.12f, side) + 0.85f * side);
    am_vec2 way = am_add_scaled(am_scale(forward, turn.x), sideways, turn.y);
    return (am_splash){
        am_add_scaled(bow, sideways, side * stroke->radius),
        am_scale(way, vigour * (0.75f + 0.22f * am_min(speed, 4)) * (1 - 0.2f * size)),
        am_lerp(0.008f, 0.032f, size), 0.45f};
}

static void choose_splashes(am_forces *forces, am_random *random)
{
    const float per_length = 90; /* splashes for each short side of a very fast stroke */
    for (int i = 0; i < forces->tick->stroke_count; i++) {
        const am_stroke *stroke = &forces->tick->strokes[i];
        float speed = am_length(stroke->velocity),
              violence = am_smoothstep(1.1f, 3.2f, speed * stroke->force);
        if (stroke->kind != AM_STROKE_PUSH || violence == 0) continue;
        float due = forces->splashiness * violence * per_length * speed * stroke->seconds;
        for (int n = (int)(due + am_random_between(random, 0, 1));
             n > 0 && forces->splash_count < AM_MAX_SPLASHES; n--)
            forces->splashes[forces->splash_count++] = random_splash(stroke, speed, random);
    }
}

/* Looks just ahead of each stroke, since a finger has cleared the liquid from under itself. */
static void measure_wetness(am_forces *forces)
{
    const am_grid *density = &forces->liquid->grids[AM_LIQUID_DENSITY];
    const float per_cell = (float)density->height / forces->liquid->world.y;
    for (int i = 0; i < am_mini(forces->tick->stroke_count, AM_MAX_WAKES); i++) {
        const am_stroke *stroke = &forces->tick->strokes[i];
        am_vec2 ahead =
            am_add_scaled(stroke->to, stroke->velocity,
                          (1.2f * stroke->radius + 0.01f) / (am_length(stroke->velocity) + 1e-6f));
        forces->wetness[i] = am_clamp(
            am_grid_sample(density, ahead.x * per_cell - 0.5f, ahead.y * per_cell - 0.5f), 0, 1);
    }
}

void am_apply_forces(const am_cpu *cpu, am_forces *forces, am_random *random)
{
    choose_splashes(forces, random);
    measure_wetness(forces);
    const am_forces_kernels *kernels = AM_KERNELS(am_forces_kernels, cpu->simd);
    kernels->find_crowds(cpu, forces);
    am_parallel_for(cpu, am_particle_count(forces->liquid), 1024, kernels->push, forces);
}
