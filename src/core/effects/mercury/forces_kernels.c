#include "effects/mercury/forces.h"

#include "field/blur.h"
#include "field/points.h"

/* Accelerations at a setting of 1, in short sides a second squared. */
#define GRAVITY 2.6f
#define ATTRACTION 0.10f /* for a density that rises by 1 over a short side */
#define BOWL 0.9f        /* a short side from the centre */

/* How far below zero a stroke knocks a particle's resolve; it comes back at a rate set by `reform`.
 */
#define STUNNED (-0.3f)

enum { CROWD_SLOPE_X, CROWD_SLOPE_Y, CROWD_DENSITY };

/* A vector of particles. */
typedef struct batch {
    am_vf x, y, vx, vy, ax, ay, resolve, flight;
} batch;

/* The slope of the density, seen from afar. */
static void find_crowds(const am_cpu *cpu, const am_forces *forces)
{
    const am_liquid *liquid = forces->liquid;
    const am_grid *crowd = forces->crowd, *density = &crowd[CROWD_DENSITY];
    const int count = am_particle_count(liquid);
    const float per_cell = (float)crowd->height / liquid->world.y,
                mass = am_particle_mass_in(crowd, liquid);
    am_grid_clear(crowd);
    for (int i = 0; i < count; i += AM_LANES) {
        am_vplace at = am_vplace_in(crowd, liquid->world, am_vload(am_particles(liquid, AM_X) + i),
                                    am_vload(am_particles(liquid, AM_Y) + i));
        am_vspread(crowd, at, am_vsplat(mass), am_mini(AM_LANES, count - i));
    }
    am_blur(cpu, density, crowd, 2);
    am_grid_extend(density);
    for (int y = 0; y < crowd->height; y++) {
        for (int x = 0; x < crowd->width; x += AM_LANES) {
            const float *at = am_grid_row(density, y) + x;
            am_vstore(am_grid_row(&crowd[CROWD_SLOPE_X], y) + x, per_cell * am_vslope(at, 1));
            am_vstore(am_grid_row(&crowd[CROWD_SLOPE_Y], y) + x,
                      per_cell * am_vslope(at, crowd->stride));
        }
    }
}

/* Drops seek each other, and the table dips toward its middle, less so along its length. */
AM_INLINE void cohere(const am_forces *forces, batch *p)
{
    const am_vec2 world = forces->liquid->world;
    const float bowl = BOWL * forces->cohesion * am_max(1 - forces->gravity, 0);
    am_vplace at = am_vplace_in(forces->crowd, world, p->x, p->y);
    p->ax = ATTRACTION * forces->cohesion * am_vread(&forces->crowd[CROWD_SLOPE_X], at) +
            bowl / world.x * (world.x / 2 - p->x);
    p->ay = ATTRACTION * forces->cohesion * am_vread(&forces->crowd[CROWD_SLOPE_Y], at) +
            bowl / world.y * (world.y / 2 - p->y);
}

/* A spout holds what is close to it, so a drop swells there until its weight tears it off. */
AM_INLINE void cling_to_spouts(const am_forces *forces, batch *p)
{
    for (int spout = 0; spout < AM_SPOUTS; spout++) {
        am_vec2 at = am_spout_position(forces->liquid->world, spout);
        am_vf dx = at.x - p->x, dy = at.y - p->y,
              hold = am_vsmoothstep(0.0036f, 0.0008f, dx * dx + dy * dy);
        p->ax += hold * (500 * dx - 14 * p->vx);
        p->ay += hold * (500 * dy - 14 * p->vy);
    }
}

/* Steers toward each particle's place at a crawl. The liquid's own forces, which would round off
 * the letters, fade as resolve grows. */
AM_INLINE void seek_shape(const am_forces *forces, batch *p, int index)
{
    const am_liquid *liquid = forces->liquid;
    p->resolve = am_vmin(p->resolve + 0.46f * forces->reform * AM_TICK, am_vsplat(1));
    am_vf dx = am_vload(am_particles(liquid, AM_HOME_X) + index) - p->x,
          dy = am_vload(am_particles(liquid, AM_HOME_Y) + index) - p->y;
    am_vf distance = am_vsqrt(dx * dx + dy * dy + 1e-12f);

    am_vf eagerness = am_vsmoothstep(0, 0.5f, p->resolve),
          urge = am_vmin(am_vsplat(7), (0.25f + 0.25f * forces->reform) / distance);
    am_vf grip = 34 * eagerness * eagerness;
    p->ax = (1 - eagerness) * p->ax + grip * (urge * dx - p->vx);
    p->ay = (1 - eagerness) * p->ay + grip * (urge * dy - p->vy);

    am_vf freedom = am_vsmoothstep(0.95f, 0.1f, p->resolve);
    am_vstore(am_particles(liquid, AM_FREEDOM) + index, freedom * freedom);
    float *unrest = am_particles(liquid, AM_UNREST) + index;
    am_vstore(unrest,
              am_vlerp(am_vload(unrest), am_vsmoothstep(0.003f, 0.03f, distance), am_vsplat(0.3f)));
}

/* A finger: it shoulders liquid aside, and a fast one also throws it, unevenly, like a real splash.
 */
AM_INLINE am_vf plough(const am_stroke *stroke, batch *p, am_vf dx, am_vf dy, am_vf distance)
{
    const float speed = am_length(stroke->velocity), weight = stroke->seconds / AM_TICK,
                force = stroke->force;
    am_vf inside = am_vsmoothstep(1.15f * stroke->radius, 0.55f * stroke->radius, distance);
    am_vf lumps =
        am_vsin_turns(9.3f * p->x + 3.1f * p->y) * am_vsin_turns(11.7f * p->y - 4.3f * p->x);
    am_vf outward = (0.4f + am_min(speed, 4) * (0.25f + 0.2f * lumps)) * force / distance;
    am_vf carry = (0.3f + 0.1f * lumps) * am_min(force, 1.5f);
    /* A fast stroke meets a particle for one tick only, however it is cut up. */
    am_vf grip =
        inside * (am_min(force, 1) * am_min(weight + speed * stroke->seconds / stroke->radius, 1) *
                  0.7f / AM_TICK);
    p->ax += grip * (outward * dx + carry * stroke->velocity.x - p->vx - p->ax * AM_TICK);
    p->ay += grip * (outward * dy + carry * stroke->velocity.y - p->vy - p->ay * AM_TICK);
    return am_vsmoothstep(2.4f * stroke->radius, 1.2f * stroke->radius, distance);
}

/* A bow wave, which sends the liquid on each side gliding apart. The finger alone would only
 * squeeze it, and the cut would spring shut. */
AM_INLINE void part(const am_stroke *stroke, batch *p, float wetness)
{
    const float speed = am_length(stroke->velocity) + 1e-6f, length = 0.12f, width = 0.42f;
    const am_vec2 forward = am_scale(stroke->velocity, 1 / speed),
                  middle = am_mix(stroke->from, stroke->to, 0.5f);
    const float parting = wetness * am_min(stroke->force, 2) * (0.36f + 0.02f * am_min(speed, 4));
    am_vf dx = p->x - middle.x, dy = p->y - middle.y;
    am_vf along = dx * forward.x + dy * forward.y, aside = dy * forward.x - dx * forward.y;
    am_vf share = am_vsmoothstep(length, 0, am_vabs(along)) *
                  am_vsmoothstep(width, 0, am_vabs(aside)) *
                  am_vclamp(aside * (1 / stroke->radius), -1, 1);
    am_vf push = share * (parting * speed * stroke->seconds / (length * AM_TICK));
    p->ax -= push * forward.y;
    p->ay += push * forward.x;
}

/* A magnet: it draws liquid in from far around, and carries what it holds. */
AM_INLINE am_vf gather(const am_stroke *stroke, batch *p, am_vf dx, am_vf dy, am_vf distance)
{
    const float reach = 0.22f + 3 * stroke->radius,
                weight = am_min(stroke->force, 2) * stroke->seconds / AM_TICK;
    am_vf hold = am_vsmoothstep(reach, 0.25f * reach, distance);
    am_vf inward = weight * (11 * hold + 1.2f) / (distance + 0.06f),
          grip = weight * 9 * hold * hold;
    p->ax += grip * (stroke->velocity.x - p->vx) - inward * dx;
    p->ay += grip * (stroke->velocity.y - p->vy) - inward * dy;
    return hold;
}

AM_INLINE void feel_stroke(const am_stroke *stroke, batch *p)
{
    am_vec2 along = am_sub(stroke->to, stroke->from);
    am_vf dx = p->x - stroke->from.x, dy = p->y - stroke->from.y;
    am_vf t =
        am_vclamp((dx * along.x + dy * along.y) * (1 / (am_dot(along, along) + 1e-12f)), 0, 1);
    dx -= t * along.x;
    dy -= t * along.y;
    am_vf distance = am_vsqrt(dx * dx + dy * dy + 1e-8f);
    am_vf struck = stroke->kind == AM_STROKE_PULL ? gather(stroke, p, dx, dy, distance)
                                                  : plough(stroke, p, dx, dy, distance);
    p->resolve = am_vmin(p->resolve, am_vlerp(am_vsplat(1), am_vsplat(STUNNED),
                                              am_vmin(struck * (2 * stroke->force), am_vsplat(1))));
}

/* Launches the liquid in each splash. In the air, nothing acts on it. */
AM_INLINE void fly(const am_forces *forces, batch *p)
{
    p->flight = am_vpositive(p->flight - AM_TICK);
    p->ax = am_vkeep(p->flight <= 0, p->ax);
    p->ay = am_vkeep(p->flight <= 0, p->ay);
    for (const am_splash *splash = forces->splashes;
         splash < forces->splashes + forces->splash_count; splash++) {
        am_vf dx = p->x - splash->centre.x, dy = p->y - splash->centre.y;
        am_vi thrown = (dx * dx + dy * dy < am_square(splash->radius)) & (p->flight <= 0);
        p->ax = am_vselect(thrown, (splash->velocity.x - p->vx) / AM_TICK, p->ax);
        p->ay = am_vselect(thrown, (splash->velocity.y - p->vy) / AM_TICK, p->ay);
        p->flight = am_vselect(thrown, am_vsplat(splash->seconds), p->flight);
        p->resolve = am_vselect(thrown, am_vsplat(STUNNED), p->resolve);
    }
}

static void push(const void *argument, int begin, int end)
{
    const am_forces *forces = argument;
    const am_liquid *liquid = forces->liquid;
    const am_tick *tick = forces->tick;
    for (int i = begin; i < end; i += AM_LANES) {
        batch p = {am_vload(am_particles(liquid, AM_X) + i),
                   am_vload(am_particles(liquid, AM_Y) + i),
                   am_vload(am_particles(liquid, AM_VX) + i),
                   am_vload(am_particles(liquid, AM_VY) + i),
                   .resolve = am_vload(am_particles(liquid, AM_RESOLVE) + i),
                   .flight = am_vload(am_particles(liquid, AM_FLIGHT) + i)};
        cohere(forces, &p);
        p.ay += GRAVITY * forces->gravity;
        if (forces->dripping) cling_to_spouts(forces, &p);
        if (forces->reform > 0) {
            seek_shape(forces, &p, i);
        } else {
            p.resolve = am_vsplat(0);
            am_vstore(am_particles(liquid, AM_FREEDOM) + i,
                      am_vmin(am_vload(am_particles(liquid, AM_FREEDOM) + i) + 2 * AM_TICK,
                              am_vsplat(1)));
            am_vstore(am_particles(liquid, AM_UNREST) + i, am_vsplat(1));
        }
        for (int n = 0; n < tick->stroke_count; n++) {
            const am_stroke *stroke = &tick->strokes[n];
            if (stroke->kind == AM_STROKE_PUSH && n < AM_MAX_WAKES)
                part(stroke, &p, forces->wetness[n]);
            if (stroke->kind != AM_STROKE_HOVER) feel_stroke(stroke, &p);
        }
        fly(forces, &p);

        am_vstore(am_particles(liquid, AM_FLIGHT) + i, p.flight);

        am_vstore(am_particles(liquid, AM_AX) + i, p.ax - 0.6f * tick->jolt.x / AM_TICK);
        am_vstore(am_particles(liquid, AM_AY) + i, p.ay - 0.6f * tick->jolt.y / AM_TICK);
        am_vstore(am_particles(liquid, AM_RESOLVE) + i, p.resolve);
    }
}

AM_DEFINE_KERNELS(am_forces_kernels) = {find_crowds, push};
