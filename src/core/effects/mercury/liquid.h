/* The mercury itself: particles that feel one another only through a grid.
 *
 * Their density is spread on the grid and blurred. Each cell then has a potential that falls as the
 * density rises toward that of the liquid, and climbs steeply past it: van der Waals's picture, in
 * which one energy gives both pressure and surface tension. Particles slide down the potential,
 * blurred again. No particle looks for neighbours, so the cost is linear and there is no lattice
 * for the liquid to jam in. */
#ifndef AM_MERCURY_LIQUID_H
#define AM_MERCURY_LIQUID_H

#include "effects/effect.h"

/* Surface tension over density at a setting of 1, in short sides cubed a second squared. */
#define AM_TENSION 0.0042f

/* The rows of the particle table. Lengths are in short sides. */
typedef enum am_particle_row {
    AM_X,
    AM_Y,
    AM_VX,
    AM_VY,
    AM_AX, /* acceleration from everything but the liquid, held through a tick */
    AM_AY,
    AM_FLIGHT, /* seconds until it lands, if it has been splashed into the air */
    AM_HOME_X, /* its place in the shape */
    AM_HOME_Y,
    AM_RESOLVE, /* below 0 it has let go of its place; from 0 to 1 it is drawn there ever harder */
    AM_FREEDOM, /* 1 is pure liquid, and 0 is held by the shape alone */
    AM_UNREST,  /* 0 when it has arrived, 1 when it is away */
    AM_PARTICLE_ROWS
} am_particle_row;

enum {
    AM_LIQUID_SPLAT,
    AM_LIQUID_DENSITY, /* 1 in the liquid */
    AM_LIQUID_MASS,    /* this and the momenta are blurred over the reach of viscosity */
    AM_LIQUID_POTENTIAL,
    AM_LIQUID_SPARE,
    AM_LIQUID_MOMENTUM_SPLAT,
    AM_LIQUID_MOMENTUM_X,
    AM_LIQUID_MOMENTUM_Y,
    AM_LIQUID_EARLIER_DENSITY, /* a tick ago */
    AM_LIQUID_GRIDS
};

typedef struct am_liquid {
    am_grid particles; /* a column each */
    am_grid grids[AM_LIQUID_GRIDS];
    am_vec2 world;
    float area;  /* that the liquid covers, in short sides squared */
    float grain; /* the blur's sigma, in short sides: nothing is finer */
} am_liquid;

typedef struct am_liquid_def {
    float tension, viscosity, damping;
} am_liquid_def;

static inline int am_particle_count(const am_liquid *liquid)
{
    return liquid->particles.width;
}
static inline float *am_particles(const am_liquid *liquid, am_particle_row row)
{
    return am_grid_row(&liquid->particles, row);
}

static inline am_vec2 am_particle_pair(const am_liquid *liquid, am_particle_row x_row, int index)
{
    return (am_vec2){am_particles(liquid, x_row)[index], am_particles(liquid, x_row + 1)[index]};
}

static inline void am_set_particle_pair(const am_liquid *liquid, am_particle_row x_row, int index,
                                        am_vec2 value)
{
    am_particles(liquid, x_row)[index] = value.x;
    am_particles(liquid, x_row + 1)[index] = value.y;
}

/* What one particle adds to a grid over the world, so that liquid has a density of 1 there. */
static inline float am_particle_mass_in(const am_grid *grid, const am_liquid *liquid)
{
    return liquid->area / (float)am_particle_count(liquid) * (float)(grid->width * grid->height) /
           (liquid->world.x * liquid->world.y);
}

/* Fills a zeroed liquid, which needs freeing even if this fails. `area` sets only the grain. */
bool am_liquid_allocate(am_liquid *liquid, am_vec2 world, int count, float area);
void am_liquid_free(am_liquid *liquid);

/* How many sub-steps a tick takes. */
int am_liquid_substeps(const am_liquid *liquid, am_liquid_def def);
void am_liquid_step(const am_cpu *cpu, am_liquid *liquid, am_liquid_def def);

/* Where two drops met during the last tick. Returns how many places it found. */
int am_liquid_find_merges(const am_liquid *liquid, am_vec2 *places, int most);

#endif
