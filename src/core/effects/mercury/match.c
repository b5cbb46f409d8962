/* Matching particles to places by recursive median split: halve both sets across the same line,
 * and match each half with its like. It is a quick stand-in for optimal transport. */
#include "effects/mercury/mould.h"

/* Hoare's selection: reorders so that no key before `nth` is larger than any from it on. */
static void select_nth(am_partner *items, int count, int nth)
{
    for (int low = 0, high = count - 1; low < high;) {
        float pivot = items[nth].key;
        int up = low, down = high;
        while (up <= down) {
            while (items[up].key < pivot)
                up++;
            while (items[down].key > pivot)
                down--;
            if (up > down) break;
            am_partner held = items[up];
            items[up++] = items[down];
            items[down--] = held;
        }
        if (down < nth) low = up;
        if (nth < up) high = down;
    }
}

static void halve(am_partner *items, int count, am_vec2 axis)
{
    for (int i = 0; i < count; i++)
        items[i].key = am_dot(items[i].point, axis);
    select_nth(items, count, count / 2);
}

static float extent(const am_partner *items, int count, am_vec2 axis)
{
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < count; i += 1 + count / 32) {
        low = am_min(low, am_dot(items[i].point, axis));
        high = am_max(high, am_dot(items[i].point, axis));
    }
    return high - low;
}

/* Reorders both so that like stands by like. Cuts go along or across `axis`. */
static void match(am_partner *particles, am_partner *places, int count, am_vec2 axis)
{
    if (count < 2) return;
    am_vec2 across = {-axis.y, axis.x};
    if (extent(places, count, across) > extent(places, count, axis)) axis = across;
    halve(particles, count, axis);
    halve(places, count, axis);
    match(particles, places, count / 2, axis);
    match(particles + count / 2, places + count / 2, count - count / 2, axis);
}

static float cost(const am_partner *particles, const am_partner *places, int count)
{
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += am_square(am_distance(particles[i].point, places[i].point));
    return sum;
}

void am_mould_rematch(const am_mould *mould, const am_liquid *liquid, am_random *random)
{
    const float arrived = 0.004f; /* short sides from its place */
    am_partner *particles = mould->partners, *places = particles + am_particle_count(liquid);
    int count = 0;
    for (int i = 0; i < am_particle_count(liquid); i++) {
        particles[count] = (am_partner){.particle = i, .point = am_particle_pair(liquid, AM_X, i)};
        places[count] = (am_partner){.point = am_particle_pair(liquid, AM_HOME_X, i)};
        count += am_distance(particles[count].point, places[count].point) > arrived;
    }
    float before = cost(particles, places, count);
    match(particles, places, count, am_direction(am_random_between(random, -0.3f, 0.3f)));
    if (cost(particles, places, count) > 0.95f * before) return;
    for (int i = 0; i < count; i++)
        am_set_particle_pair(liquid, AM_HOME_X, particles[i].particle, places[i].point);
}
