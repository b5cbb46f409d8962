#include "io/display.h"

#include "io/values.h"

#include <math.h>
#include <string.h>

static const am_param *display_param(const am_settings *settings, const char *key)
{
    return am_param_find(am_settings_mode(settings), "display", key, NULL);
}

static bool says(const am_settings *settings, const char *key, const char *word)
{
    return value_is(settings, display_param(settings, key), word);
}

int display_resolution(const am_settings *settings)
{
    return (int)am_settings_number(settings, display_param(settings, "resolution"));
}

bool display_is_pixelated(const am_settings *settings)
{
    return says(settings, "filter", "pixel");
}

bool display_is_transparent(const am_settings *settings)
{
    return says(settings, "background", "transparent");
}

uint32_t display_background(const am_settings *settings)
{
    return am_settings_color(settings, display_param(settings, "background"));
}

display_size display_framebuffer(display_size output, int short_side)
{
    double scale = short_side / fmin(output.width, output.height);
    if (short_side <= 0 || scale >= 1) return output;
    return (display_size){(int)lround(output.width * scale), (int)lround(output.height * scale)};
}
