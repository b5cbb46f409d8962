#include "effects/mercury/liquid_kernels.h"

#include "field/points.h"

#define FASTEST 4.5f /* short sides a second */
/* The table holds anything that is slower than this and hardly pushed, so that rest is rest. */
#define FRICTION 0.003f /* short sides a second squared */

/* Spreads the mass of each particle on the table, times `amounts` unless that is NULL. */
AM_INLINE void splat(const am_liquid *liquid, const am_grid *grid, const float *amounts)
{
    const int count = am_particle_count(liquid);
    const float *x = am_particles(liquid, AM_X), *y = am_particles(liquid, AM_Y);
    const float mass = am_particle_mass_in(grid, liquid);
    const float *flight = am_particles(liquid, AM_FLIGHT);
    const am_grid target = *grid;
    const am_vec2 world = liquid->world;
    am_grid_clear(grid);
    for (int i = 0; i < count; i += AM_LANES) {
        am_vplace at = am_vplace_in(&target, world, am_vload(x + i), am_vload(y + i));
        am_vf amount = amounts ? mass * am_vload(amounts + i) : am_vsplat(mass);
        am_vspread(&target, at, am_vkeep(am_vload(flight + i) <= 0, amount),
                   am_mini(AM_LANES, count - i));
    }
}

static void blur(const am_liquid_job *job, am_blur_job weights, int target, int source)
{
    weights.target = &job->liquid->grids[target];
    weights.source = &job->liquid->grids[source];
    job->blur->blur_rows(&weights, 0, weights.target->height);
}

static void find_potential(const am_liquid_job *job)
{
    const am_grid *grids = job->liquid->grids;
    splat(job->liquid, &grids[AM_LIQUID_SPLAT], NULL);
    blur(job, job->grain, AM_LIQUID_DENSITY, AM_LIQUID_SPLAT);
    blur(job, job->reach, AM_LIQUID_MASS, AM_LIQUID_SPLAT);

    /* With these weights the pressure is zero at a density of 1. */
    const float attraction = job->attraction;
    blur(job, job->range, AM_LIQUID_POTENTIAL, AM_LIQUID_DENSITY);
    const float *nearby = grids[AM_LIQUID_POTENTIAL].cells;
    const float *densities = grids[AM_LIQUID_DENSITY].cells;
    float *potential = grids[AM_LIQUID_SPARE].cells;
    for (int at = 0, end = grids->height * grids->stride; at < end; at += AM_LANES) {
        am_vf density = am_vmin(am_vload(densities + at), am_vsplat(2));
        am_vstore(potential + at,
                  attraction * (density * density * density * (2.0f / 3) - am_vload(nearby + at)));
    }
    blur(job, job->grain, AM_LIQUID_POTENTIAL, AM_LIQUID_SPARE);
}

static void find_momenta(const am_liquid_job *job)
{
    for (int axis = 0; axis < 2; axis++) {
        splat(job->liquid, &job->liquid->grids[AM_LIQUID_MOMENTUM_SPLAT],
              am_particles(job->liquid, AM_VX + axis));
        blur(job, job->reach, AM_LIQUID_MOMENTUM_X + axis, AM_LIQUID_MOMENTUM_SPLAT);
    }
}

/* Spreading cannot be shared out by particles without races, so it is shared out by fields. */
static void gather_fields(const void *job, int begin, int end)
{
    (void)end;
    if (begin == 0)
        find_potential(job);
    else
        find_momenta(job);
}

/* Sixth-order differences. The error of plain ones depends on direction and dwarfs the surface
 * tension, so that pools turn square and beads stick to the grid. */
AM_INLINE am_vf fall(const float *at, const int before[3], const int after[3])
{
    return 0.75f * (am_vload(at + before[0]) - am_vload(at + after[0])) -
           0.15f * (am_vload(at + before[1]) - am_vload(at + after[1])) +
           (1.0f / 60) * (am_vload(at + before[2]) - am_vload(at + after[2]));
}

/* Folds force and viscosity together, so that a particle's change of velocity is the momentum
 * grids less the mass grid times its own velocity. */
static void find_kicks(const void *argument, int begin, int end)
{
    const am_liquid_job *job = argument;
    const am_grid *grids = job->liquid->grids;
    const int stride = grids->stride, width = grids->width;
    const float per_cell = job->seconds * (float)grids->height / job->liquid->world.y,
                mixing = job->mixing;
    for (int y = begin; y < end; y++) {
        const float *potential = am_grid_row(&grids[AM_LIQUID_POTENTIAL], y);
        float *masses = am_grid_row(&grids[AM_LIQUID_MASS], y);
        float *px = am_grid_row(&grids[AM_LIQUID_MOMENTUM_X], y),
              *py = am_grid_row(&grids[AM_LIQUID_MOMENTUM_Y], y);
        int up[3], down[3];
        for (int i = 0; i < 3; i++) {
            up[i] = -am_mini(i + 1, y) * stride;
            down[i] = am_mini(i + 1, grids->height - 1 - y) * stride;
        }
        for (int x = 0; x < width; x += AM_LANES) {
            const float *at = potential + x;
            /* Squeezed liquid mixes harder, which takes the bounce out of a collision. */
            am_vf mass = am_vload(masses + x);
            am_vf share = am_vmin(mixing + 2 * am_vpositive(mass - 1.06f),
                                  0.9f / am_vmax(mass, am_vsplat(1)));
            am_vstore(masses + x, share * mass);
            am_vstore(px + x, share * am_vload(px + x) +
                                  per_cell * fall(at, (int[]){-1, -2, -3}, (int[]){1, 2, 3}));
            am_vstore(py + x, share * am_vload(py + x) + per_cell * fall(at, up, down));
        }
    }
}

/* Moves along one axis. The walls are cushions that start well inside the picture, so that drops
 * bounce off them whole. */
AM_INLINE void slide(float *positions, float *velocities, am_vf velocity, float length,
                     float seconds)
{
    const float cushion = 0.05f, spring = 2600, friction = 220, wall = 0.012f;
    am_vf position = am_vload(positions);
    am_vf depth = am_vpositive(cushion - position) - am_vpositive(position - (length - cushion));
    velocity = (velocity + spring * seconds * depth) / (1 + friction * seconds * am_vabs(depth));
    am_vf moved = position + velocity * seconds, stopped = am_vclamp(moved, wall, length - wall);
    am_vstore(positions, stopped);
    am_vstore(velocities, am_vkeep(moved == stopped, velocity));
}

static void move(const void *argument, int begin, int end)
{
    const am_liquid_job *job = argument;
    const am_liquid copy = *job->liquid, *liquid = &copy;
    const am_grid *grids = liquid->grids;
    const float seconds = job->seconds, kept = job->kept;
    float *x = am_particles(liquid, AM_X), *y = am_particles(liquid, AM_Y);
    float *vxs = am_particles(liquid, AM_VX), *vys = am_particles(liquid, AM_VY);

    for (int i = begin; i < end; i += AM_LANES) {
        am_vplace at = am_vplace_in(grids, liquid->world, am_vload(x + i), am_vload(y + i));
        am_vf vx = am_vload(vxs + i), vy = am_vload(vys + i),
              mass = am_vread(&grids[AM_LIQUID_MASS], at);
        am_vf freedom = am_vkeep(am_vload(am_particles(liquid, AM_FLIGHT) + i) <= 0,
                                 am_vload(am_particles(liquid, AM_FREEDOM) + i));
        vx += freedom * (am_vread(&grids[AM_LIQUID_MOMENTUM_X], at) - mass * vx) +
              seconds * am_vload(am_particles(liquid, AM_AX) + i);
        vy += freedom * (am_vread(&grids[AM_LIQUID_MOMENTUM_Y], at) - mass * vy) +
              seconds * am_vload(am_particles(liquid, AM_AY) + i);

        am_vf per_speed = am_vrsqrt(vx * vx + vy * vy + 1e-20f);
        am_vf slowing =
            am_vmin(am_vpositive(kept - FRICTION * seconds * per_speed), FASTEST * per_speed);
        slide(x + i, vxs + i, vx * slowing, liquid->world.x, seconds);
        slide(y + i, vys + i, vy * slowing, liquid->world.y, seconds);
    }
}

AM_DEFINE_KERNELS(am_liquid_kernels) = {gather_fields, find_kicks, move};
