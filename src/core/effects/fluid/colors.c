/* On a dark table dye is light, and on a bright one it is ink. Either way the strongest dye keeps
 * its hue. Dimmed yellow would be brown, so as light fades it reddens like an ember, and every
 * colour ends in the blue of night. */
#include "effects/fluid/colors.h"

#include <stdbool.h>
#include <string.h>

/* From the first colour to the last, without the dip toward grey that a straight blend has. */
static am_rgb palette_color(const am_palette *palette, float hue)
{
    float along = hue * (float)(palette->count - 1), t = along - floorf(along);
    am_rgb from = am_rgb_unpack(palette->colors[(int)along]);
    am_rgb to = am_rgb_unpack(palette->colors[am_mini((int)along + 1, palette->count - 1)]);
    am_rgb blend = am_rgb_mix(from, to, t);
    float low = am_lerp(am_rgb_weakest(from), am_rgb_weakest(to), t),
          high = am_lerp(am_rgb_strongest(from), am_rgb_strongest(to), t);
    float gain =
              am_min((high - low) / (am_rgb_strongest(blend) - am_rgb_weakest(blend) + 1e-6f), 2),
          shift = high - gain * am_rgb_strongest(blend);
    return (am_rgb){gain * blend.r + shift, gain * blend.g + shift, gain * blend.b + shift};
}

/* The same hue as it should look when dim: purer, and moved away from yellow. */
static am_rgb deepened(am_rgb color)
{
    float top = am_rgb_strongest(color) + 1e-6f,
          yellow = am_max(am_min(color.r, color.g) - color.b, 0) / top;
    am_rgb pure = {am_square(color.r) / top, am_square(color.g) / top, am_square(color.b) / top};
    float warmth = am_smoothstep(0.85f, 1, color.r / top) *
                   am_smoothstep(-0.35f, 0.1f, (color.g - color.b) / top);
    am_rgb ember = {top, 0.02f * top, 0.2f * top}, teal = {0, 0.8f * top, 0.6f * top};
    return am_rgb_mix(am_rgb_mix(pure, teal, yellow), ember,
                      warmth * am_smoothstep(0, 0.3f, 1 - am_rgb_weakest(color) / top));
}

/* One hue, from its faintest to its brightest. */
typedef struct shades {
    am_rgb night, deep, own, pale;
} shades;

static shades shades_of(am_rgb own)
{
    am_rgb deep = deepened(own);
    float chroma = am_rgb_strongest(own) - am_rgb_weakest(own);
    am_rgb night = {0.7f * deep.r, 0.7f * deep.g, am_max(deep.b, 0.7f * chroma)};
    /* What is too bright for a colour spills into its neighbours: red to gold, blue to ice. */
    am_rgb pale = {am_min(0.55f + own.r, 1), am_min(0.8f + 0.5f * own.g, 1),
                   am_min(0.45f + 0.9f * own.b, 1)};
    return (shades){night, deep, own, pale};
}

/* The shares of those, and of the table, in one tone of any hue. They add up to one at most. */
typedef struct recipe {
    float night, deep, own, pale, table;
} recipe;

/* `tone` is 1 for fresh dye. */
static recipe as_light(float tone)
{
    float bright = 1 - expf(-powf(tone / 0.27f, 1.6f));
    float dim = bright * (1 - am_smoothstep(0.16f, 0.5f, tone)), full = bright - dim;
    float night = 1 - am_smoothstep(0.05f, 0.3f, tone),
          pale = 0.92f * am_smoothstep(0.48f, 1.05f, tone);
    return (recipe){dim * night, dim * (1 - night), full * (1 - pale), full * pale, 1 - bright};
}

static recipe as_ink(float tone)
{
    float cover = 1 - expf(-powf(tone / 0.27f, 1.3f)), deep = am_smoothstep(0.3f, 1, tone);
    return (recipe){.deep = 0.4f * cover * deep, .own = cover * (1 - deep), .table = 1 - cover};
}

static uint32_t level(float value)
{
    return (uint32_t)(255 * value + 0.5f);
}

static uint32_t mixed_pixel(recipe mix, const shades *dye, am_rgb table, float table_alpha)
{
    am_rgb color = am_rgb_scale(table, mix.table);
    color = am_rgb_add_scaled(color, dye->night, mix.night);
    color = am_rgb_add_scaled(color, dye->deep, mix.deep);
    color = am_rgb_add_scaled(color, dye->own, mix.own);
    color = am_rgb_add_scaled(color, dye->pale, mix.pale);
    return level(am_lerp(1, table_alpha, mix.table)) << 24 | level(color.r) << 16 |
           level(color.g) << 8 | level(color.b);
}

static bool same_palette(const am_palette *a, const am_palette *b)
{
    return a->count == b->count && memcmp(a->colors, b->colors, a->count * sizeof *a->colors) == 0;
}

void am_colors_update(am_colors *colors, const am_palette *palette, uint32_t background)
{
    if (colors->background == background && same_palette(&colors->palette, palette)) return;
    colors->palette = *palette;
    colors->background = background;

    const am_rgb table = am_rgb_unpack(background);
    const bool is_bright = 0.3f * table.r + 0.6f * table.g + 0.1f * table.b > 0.55f;
    enum { RECIPES = 4 * AM_TONES };
    recipe recipes[RECIPES];
    for (int i = 0; i < RECIPES; i++)
        recipes[i] = (is_bright ? as_ink : as_light)((float)i / (AM_FRESH_TONE * RECIPES));

    for (int hue = 0; hue < AM_HUES; hue++) {
        const shades dye = shades_of(palette_color(palette, (float)hue / (AM_HUES - 1)));
        /* Green would reach full brightness long before blue, and lose its detail. */
        const float per_tone = (float)RECIPES / AM_TONES *
                               (1 - 0.16f * am_smoothstep(0.3f, 0.8f, dye.own.g - dye.own.r));
        for (int tone = 0; tone < AM_TONES; tone++)
            colors->pixels[hue * AM_TONES + tone] =
                mixed_pixel(recipes[(int)(per_tone * (float)tone)], &dye, table,
                            (float)(background >> 24) / 255);
    }
}
