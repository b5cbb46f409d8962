/* On a dark table dye is light, and on a bright one it is ink. Either way the strongest dye keeps
 * its hue, and the weakest stays pure: dimmed yellow would be brown, so it reddens like an ember.
 */
#include "effects/fluid/colors.h"

#include <stdbool.h>
#include <string.h>

static float strongest(am_rgb c)
{
    return am_max(c.r, am_max(c.g, c.b));
}
static float weakest(am_rgb c)
{
    return am_min(c.r, am_min(c.g, c.b));
}

/* From the first colour to the last, without the dip toward grey that a straight blend has. */
static am_rgb palette_color(const am_palette *palette, float hue)
{
    float along = hue * (float)(palette->count - 1), t = along - floorf(along);
    am_rgb from = am_rgb_unpack(palette->colors[(int)along]);
    am_rgb to = am_rgb_unpack(palette->colors[am_mini((int)along + 1, palette->count - 1)]);
    am_rgb blend = am_rgb_mix(from, to, t);
    float low = am_lerp(weakest(from), weakest(to), t),
          high = am_lerp(strongest(from), strongest(to), t);
    float gain = am_min((high - low) / (strongest(blend) - weakest(blend) + 1e-6f), 2),
          shift = high - gain * strongest(blend);
    return (am_rgb){gain * blend.r + shift, gain * blend.g + shift, gain * blend.b + shift};
}

/* The same hue as it should look when dim: purer, and moved away from yellow. */
static am_rgb deepened(am_rgb color)
{
    float top = strongest(color) + 1e-6f,
          yellow = am_max(am_min(color.r, color.g) - color.b, 0) / top;
    am_rgb pure = {am_square(color.r) / top, am_square(color.g) / top, am_square(color.b) / top};
    float warmth = am_smoothstep(0.85f, 1, color.r / top) *
                   am_smoothstep(-0.35f, 0.1f, (color.g - color.b) / top);
    am_rgb ember = {top, 0.04f * top, 0.2f * top}, teal = {0, 0.8f * top, 0.6f * top};
    return am_rgb_mix(am_rgb_mix(pure, teal, yellow), ember,
                      warmth * am_smoothstep(0, 0.3f, 1 - weakest(color) / top));
}

/* How one tone is mixed, whatever the hue. The shares add up to one at most. */
typedef struct recipe {
    float deep, own, pale, table;
} recipe;

static recipe as_light(float tone)
{
    float over = tone / AM_FRESH_TONE;
    float bright =
        (1 - expf(-4.5f * powf(over, 1.3f))) / (1 - expf(-4.5f * powf(1 / AM_FRESH_TONE, 1.3f)));
    float own = am_smoothstep(0.3f, 0.95f, bright), pale = 0.9f * am_smoothstep(0.4f, 1.35f, over);
    return (recipe){bright * (1 - own), bright * own * (1 - pale), bright * own * pale, 1 - bright};
}

static recipe as_ink(float tone)
{
    float over = tone / AM_FRESH_TONE, cover = 1 - expf(-3.6f * powf(over, 1.4f));
    float deep = am_smoothstep(0.45f, 1.25f, over);
    return (recipe){cover * deep * 0.5f, cover * (1 - deep), 0, 1 - cover};
}

static uint32_t channel(recipe mix, float deep, float own, float pale, float table)
{
    return (uint32_t)(255 *
                          (mix.deep * deep + mix.own * own + mix.pale * pale + mix.table * table) +
                      0.5f);
}

void am_colors_update(am_colors *colors, const am_palette *palette, uint32_t background)
{
    if (colors->background == background && colors->palette.count == palette->count &&
        memcmp(colors->palette.colors, palette->colors, palette->count * sizeof *palette->colors) ==
            0)
        return;
    colors->palette = *palette;
    colors->background = background;

    const am_rgb table = am_rgb_unpack(background);
    const bool is_bright = 0.3f * table.r + 0.6f * table.g + 0.1f * table.b > 0.55f;
    recipe recipes[AM_TONES];
    for (int tone = 0; tone < AM_TONES; tone++)
        recipes[tone] = (is_bright ? as_ink : as_light)((float)tone / (AM_TONES - 1));

    const float see_through = 1 - (float)(background >> 24) / 255;
    for (int hue = 0; hue < AM_HUES; hue++) {
        am_rgb own = palette_color(palette, (float)hue / (AM_HUES - 1)), deep = deepened(own);
        /* What is too bright for a colour spills into its neighbours: red to gold, blue to ice. */
        am_rgb pale = {am_min(0.55f + 1.0f * own.r, 1), am_min(0.8f + 0.5f * own.g, 1),
                       am_min(0.5f + 0.9f * own.b, 1)};
        for (int tone = 0; tone < AM_TONES; tone++) {
            recipe mix = recipes[tone];
            uint32_t alpha = (uint32_t)(255 * (1 - see_through * mix.table) + 0.5f);
            colors->pixels[hue * AM_TONES + tone] =
                alpha << 24 | channel(mix, deep.r, own.r, pale.r, table.r) << 16 |
                channel(mix, deep.g, own.g, pale.g, table.g) << 8 |
                channel(mix, deep.b, own.b, pale.b, table.b);
        }
    }
}
