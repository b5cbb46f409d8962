#include "effects/mercury/pour.h"

#include "effects/mercury/forces.h"

/* Lays particles from `first` on as a sunflower's seeds lie, evenly in an ellipse that is `stretch`
 * times as wide as it is high. Returns the first that is left. */
static int pour_drop(const am_liquid *liquid, int first, float share, am_vec2 centre, float stretch)
{
    const int total = am_particle_count(liquid),
              count = am_mini((int)ceilf(share * (float)total), total - first);
    for (int i = 0; i < count; i++) {
        float radius = sqrtf(((float)i + 0.5f) * liquid->area / (float)total / AM_PI);
        am_vec2 offset = am_scale(am_direction(am_phase(i, AM_GOLDEN_ANGLE)), radius);
        am_set_particle_pair(
            liquid, AM_X, first + i,
            (am_vec2){centre.x + offset.x * sqrtf(stretch), centre.y + offset.y / sqrtf(stretch)});
        am_set_particle_pair(liquid, AM_VX, first + i, (am_vec2){0});
        am_particles(liquid, AM_RESOLVE)[first + i] =
            -0.05f; /* a pause before it starts to crawl */
        am_particles(liquid, AM_FLIGHT)[first + i] = 0;
        am_particles(liquid, AM_FREEDOM)[first + i] = am_particles(liquid, AM_UNREST)[first + i] =
            1;
    }
    return first + count;
}

void am_pour_pool(const am_liquid *liquid, am_random *random)
{
    enum { BEADS = 14 };
    const am_vec2 world = liquid->world, centre = am_scale(world, 0.5f);
    const float stretch = sqrtf(am_clamp(world.x / world.y, 0.5f, 2));
    int next = 0;
    for (int bead = 0; bead < BEADS; bead++) {
        am_vec2 way =
            am_direction(AM_TAU * ((float)bead + am_random_between(random, 0, 0.6f)) / BEADS);
        float out = am_random_between(random, 0.38f, 0.43f),
              size = am_random_between(random, 0.2f, 1);
        am_vec2 place = {centre.x + way.x * out * world.x, centre.y + way.y * out * world.y};
        next = pour_drop(liquid, next, 0.018f * size * size * (0.25f + way.x * way.x), place, 1);
    }
    pour_drop(liquid, next, 1, centre, stretch);
}

void am_pour_drops(const am_liquid *liquid, am_random *random)
{
    enum { DROPS = 55 };
    float sizes[DROPS], total = 0;
    for (int drop = 0; drop < DROPS; drop++)
        total += sizes[drop] = powf(am_random_between(random, 0.3f, 1), 3);

    const am_vec2 world = liquid->world;
    const float start = am_random_between(random, 0, 1);
    for (int drop = 0, next = 0; drop < DROPS; drop++) {
        /* A Fibonacci lattice, shaken, keeps drops apart without putting them in rows. */
        am_vec2 place = {((float)drop + 0.5f) / DROPS, fmodf(start + 0.618034f * (float)drop, 1)};
        place = (am_vec2){0.14f + place.x * (world.x - 0.28f), 0.14f + place.y * (world.y - 0.28f)};
        place = am_add_scaled(place, am_direction(am_random_between(random, 0, AM_TAU)), 0.025f);
        next = pour_drop(liquid, next, drop < DROPS - 1 ? sizes[drop] / total : 1, place, 1);
    }
}

/* Keeps one axis centred, and squeezes it only if it no longer fits. */
static void refit(const am_liquid *liquid, am_particle_row axis, float old_length, float length)
{
    float *positions = am_particles(liquid, axis), farthest = 1e-3f;
    for (int i = 0; i < am_particle_count(liquid); i++)
        farthest = am_max(farthest, fabsf(positions[i] - old_length / 2));
    float squeeze = am_min((length / 2 - 0.01f) / farthest, 1);
    for (int i = 0; i < am_particle_count(liquid); i++)
        positions[i] = length / 2 + (positions[i] - old_length / 2) * squeeze;
}

void am_pour_over(const am_liquid *liquid, const am_liquid *old, am_random *random)
{
    const int count = am_particle_count(liquid), old_count = am_particle_count(old);
    /* Copies of one particle must start apart, or they would move as one for ever. */
    const float scatter = count > old_count ? 0.4f * sqrtf(old->area / (float)old_count) : 0;
    for (int i = 0; i < count; i++) {
        int source = (int)((int64_t)i * old_count / count);
        for (int row = 0; row < AM_PARTICLE_ROWS; row++)
            am_particles(liquid, row)[i] = am_particles(old, row)[source];
        am_vec2 way = am_direction(am_random_between(random, 0, AM_TAU));
        am_set_particle_pair(liquid, AM_X, i,
                             am_add_scaled(am_particle_pair(liquid, AM_X, i), way, scatter));
    }
    refit(liquid, AM_X, old->world.x, liquid->world.x);
    refit(liquid, AM_Y, old->world.y, liquid->world.y);
}

void am_pour_through_spouts(const am_liquid *liquid, int count, am_random *random)
{
    for (int tries = 8 * count; tries > 0 && count > 0; tries--) {
        int index = am_random_below(random, am_particle_count(liquid));
        am_vec2 place = am_particle_pair(liquid, AM_X, index);
        if (place.y < liquid->world.y - 0.14f || place.y > liquid->world.y - 0.07f) continue;
        /* The spouts run at different rates, so that they drip out of step. */
        int spout = (int)(powf(am_random_between(random, 0, 0.999f), 1.25f) * AM_SPOUTS);
        am_vec2 way = am_direction(am_random_between(random, 0, AM_TAU));
        am_set_particle_pair(liquid, AM_X, index,
                             am_add_scaled(am_spout_position(liquid->world, spout), way,
                                           0.02f * sqrtf(am_random_between(random, 0, 1))));
        am_set_particle_pair(liquid, AM_VX, index, (am_vec2){0});
        count--;
    }
}
