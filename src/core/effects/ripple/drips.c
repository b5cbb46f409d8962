#include "effects/ripple/drips.h"

#define LIFE 5.5f /* in bobs */

void am_drips_add(am_drips *drips, am_vec2 place, float wavelength, float strength)
{
    if (drips->count < AM_MAX_DRIPS)
        drips->items[drips->count++] = (am_drip){place, wavelength, strength, 0};
}

/* How far down a drip of strength 1 has pressed, in wavelengths. */
static float plunge(float turns)
{
    return 0.6f * sinf(AM_TAU * turns) * am_square(am_max(1 - turns / LIFE, 0));
}

void am_drips_tick(am_drips *drips, const am_cpu *cpu, am_wave *wave, float travel)
{
    /* The pace follows the waves, but stays slow enough for ticks to draw, and never stalls. */
    const float slowest = 0.03f, fastest = 0.25f, lengthening = 0.18f;
    int kept = 0;
    for (int i = 0; i < drips->count; i++) {
        am_drip drip = drips->items[i];
        float before = plunge(drip.turns);
        drip.turns +=
            am_clamp(travel / (drip.wavelength * (1 + lengthening * drip.turns)), slowest, fastest);
        float depth = drip.strength * drip.wavelength * (plunge(drip.turns) - before);
        am_wave_drop(cpu, wave, drip.place, (am_dent){0.9f * drip.wavelength, depth, 0.8f});
        if (drip.turns < LIFE) drips->items[kept++] = drip;
    }
    drips->count = kept;
}
