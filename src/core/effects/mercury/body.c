#include "effects/mercury/body.h"

#include "field/blur.h"
#include "field/tile.h"

#define GRAIN_CELLS 3.3f /* as wide as one blur goes */
#define SOFTER 1.15f     /* than the simulation's own grain */

int am_body_resolution(const am_liquid *liquid, bool has_shape)
{
    return am_clampi((int)(GRAIN_CELLS / (SOFTER * liquid->grain)), has_shape ? 320 : 216, 400);
}

bool am_body_allocate(am_body *body, am_vec2 world, int resolution)
{
    am_size size = am_size_for_world(world, resolution);
    return am_surface_allocate(&body->surface, size) && am_grids_allocate(body->fine, 2, size) &&
           am_grids_allocate(body->half, AM_INFLATE_GRIDS,
                             am_size_for_world(world, resolution / 2)) &&
           am_grids_allocate(body->coarse, AM_BODY_COARSE_GRIDS,
                             am_size_for_world(world, resolution / 4));
}

void am_body_free(am_body *body)
{
    am_surface_free(&body->surface);
    am_grids_free(body->fine, 2);
    am_grids_free(body->half, AM_INFLATE_GRIDS);
    am_grids_free(body->coarse, AM_BODY_COARSE_GRIDS);
}

/* Blurs `source` into `target`, there and back as often as `sigma` needs. */
static void blur_widely(const am_cpu *cpu, const am_grid *target, const am_grid *source,
                        float sigma)
{
    int passes = (int)ceilf(am_square(sigma / 3.6f)) | 1;
    for (int pass = 0; pass < passes; pass++)
        am_blur(cpu, pass % 2 ? source : target, pass % 2 ? target : source,
                sigma / sqrtf((float)passes));
}

void am_body_shape(const am_cpu *cpu, const am_body_job *job)
{
    const am_body_kernels *kernels = AM_KERNELS(am_body_kernels, cpu->simd);
    const am_grid *fine = job->body->fine, *coarse = job->body->coarse;
    const float cell = job->liquid->world.y / (float)fine->height;
    /* Closer particles bear a finer blur. */
    const float spacing = sqrtf(job->liquid->area / (float)am_particle_count(job->liquid));
    const float grain = am_max(SOFTER * am_min(job->liquid->grain, 1.7f * spacing), 2 * cell);

    am_parallel_for(cpu, 2, 1, kernels->splat, job);
    blur_widely(cpu, &fine[1], &fine[0], grain / cell);
    blur_widely(cpu, &coarse[AM_BODY_CROWD], &coarse[AM_BODY_CROWD_SPLAT], 3 * grain / (4 * cell));
    if (job->mould) am_blur(cpu, &coarse[AM_BODY_UNREST], &coarse[AM_BODY_UNREST_SPLAT], 2);
    am_parallel_for(cpu, am_grid_tile_count(fine), 1, kernels->find_outline, job);
    am_lap(cpu, "outline");

    /* The top of a Gaussian is a paraboloid, so a tiny bead is a hemisphere at this gain. */
    am_inflate(cpu, &(am_inflation){&fine[1], &fine[1], job->body->half, cell, job->depth / 2,
                                    grain * grain / 2});
    am_grid_extend(&fine[1]);
    am_parallel_for(cpu, fine->height, am_rows_per_band(fine), kernels->find_slopes, job);
    am_lap(cpu, "inflate");
}
