/* Sliders land on round numbers, so that a saved preset says 0.35 and never 0.3481. */
#include "ui/dial.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const double notch = 0.025, fine_notch = 0.005;

/* ---- Numbers ---------------------------------------------------------------------------------*/

static double exponent_of(const am_param *param)
{
    return param->curved ? 2.5 : 1;
}

static double number_at(const am_param *param, double position)
{
    return param->minimum + (param->maximum - param->minimum) * pow(position, exponent_of(param));
}

static void spell_number(const am_param *param, double position, char text[AM_VALUE_SIZE])
{
    /* A word such as `auto` lies just past the low end. */
    if (position <= 0 && param->choices) {
        SDL_strlcpy(text, param->choices[0], AM_VALUE_SIZE);
        return;
    }
    double value = number_at(param, position);
    double range = param->maximum - param->minimum;
    double finest = param->curved ? fmax(fabs(value) / 10, range / 1000) : range / 50;
    double unit = fmax(pow(10, floor(log10(finest))), param->type == AM_PARAM_INTEGER ? 1 : 0);
    if (position > 0 && position < 1) value = round(value / unit) * unit + 0.0;
    snprintf(text, AM_VALUE_SIZE, "%.10g", SDL_clamp(value, param->minimum, param->maximum));
}

/* ---- Colours ---------------------------------------------------------------------------------*/

uint32_t shade_color(shade value)
{
    uint32_t color = 0xff;
    for (int channel = 5; channel > 0; channel -= 2) {
        double sector = fmod(channel + 6 * value.parts[0], 6);
        double lack = SDL_clamp(fmin(sector, 4 - sector), 0, 1);
        color = color << 8 | (uint32_t)lround(255 * value.parts[2] * (1 - value.parts[1] * lack));
    }
    return color;
}

static shade shade_of(const dial *self)
{
    uint32_t color = am_settings_color(self->settings, self->param);
    if (color == shade_color(*self->memory)) return *self->memory;

    double r = color >> 16 & 0xff, g = color >> 8 & 0xff, b = color & 0xff;
    double most = fmax(r, fmax(g, b)), range = most - fmin(r, fmin(g, b));
    if (range == 0) return (shade){{0, 0, most / 255}};
    double sector = most == r   ? (g - b) / range
                    : most == g ? 2 + (b - r) / range
                                : 4 + (r - g) / range;
    return (shade){{fmod(sector + 6, 6) / 6, range / most, most / 255}};
}

shade dial_shade_at(const dial *self, double position)
{
    shade value = shade_of(self);
    value.parts[self->part - DIAL_HUE] = position;
    /* Turning the hue of a grey would do nothing that could be seen. */
    if (self->part == DIAL_HUE && value.parts[1] == 0) value.parts[1] = 0.3;
    return value;
}

/* ---- Any parameter ---------------------------------------------------------------------------*/

bool dial_slides(const dial *self)
{
    am_param_type type = self->param->type;
    return self->part != DIAL_WHOLE || type == AM_PARAM_NUMBER || type == AM_PARAM_INTEGER;
}

double dial_position(const dial *self)
{
    if (self->part != DIAL_WHOLE) return shade_of(self).parts[self->part - DIAL_HUE];
    const am_param *param = self->param;
    double above = am_settings_number(self->settings, param) - param->minimum;
    return pow(SDL_clamp(above / (param->maximum - param->minimum), 0, 1), 1 / exponent_of(param));
}

void dial_turn(const dial *self, double position, char text[AM_VALUE_SIZE])
{
    position = SDL_clamp(position, 0, 1);
    if (self->part == DIAL_WHOLE) {
        spell_number(self->param, position, text);
        return;
    }
    *self->memory = dial_shade_at(self, position);
    snprintf(text, AM_VALUE_SIZE, "#%06x", (unsigned)(shade_color(*self->memory) & 0xffffff));
}

/* Goes on until the value changes, since a notch may be less than one of its units. */
static void step_slider(const dial *self, double step, char text[AM_VALUE_SIZE])
{
    const char *present = am_settings_text(self->settings, self->param);
    double position = dial_position(self);
    do {
        position += step;
        dial_turn(self, position, text);
    } while (self->part == DIAL_WHOLE && position > 0 && position < 1 && !strcmp(text, present));
}

/* A value that is none of the choices, such as a file, steps to the first or the last. */
static const char *next_choice(const char *const *choices, const char *present, int direction)
{
    int count = 0, index = direction > 0 ? -1 : 0;
    for (; choices[count]; count++)
        if (strcmp(choices[count], present) == 0) index = count;
    return count ? choices[(index + direction + count) % count] : present;
}

bool dial_step(const dial *self, int direction, bool fine, char text[AM_VALUE_SIZE])
{
    static const char *const off_and_on[] = {"off", "on", NULL};
    const am_param *param = self->param;
    const char *const *choices = param->type == AM_PARAM_SWITCH ? off_and_on : param->choices;
    if (dial_slides(self)) {
        step_slider(self, direction * (fine ? fine_notch : notch), text);
        return true;
    }
    if (!choices || param->type == AM_PARAM_COLOR) return false;
    const char *present = am_settings_text(self->settings, param);
    SDL_strlcpy(text, next_choice(choices, present, direction), AM_VALUE_SIZE);
    return true;
}
