/* A fade that is interrupted starts again from what was on screen, so that switching quickly can
 * never make the picture flash. */
#include "window/crossfade.h"

#include "io/pixels.h"

#include <math.h>

static const double duration = 0.45;

void crossfade_free(crossfade *self)
{
    am_image_free(&self->still);
    *self = (crossfade){0};
}

static void keep(crossfade *self, am_image still, double remaining)
{
    crossfade_free(self);
    *self = (crossfade){still, remaining};
}

void crossfade_begin(crossfade *self, am_engine *engine, display_size size)
{
    am_image still = {0};
    if (!am_image_allocate(&still, size.width, size.height)) return;
    am_engine_render(engine, &still);
    crossfade_draw(self, &still);
    keep(self, still, duration);
}

void crossfade_advance(crossfade *self, double seconds)
{
    self->remaining -= seconds;
    if (self->remaining <= 0) crossfade_free(self);
}

/* The framebuffer changes size with the window, and with a preset's resolution. */
static bool match_size(crossfade *self, const am_image *picture)
{
    if (self->still.width == picture->width && self->still.height == picture->height) return true;
    am_image still = {0};
    bool matched = am_image_allocate(&still, picture->width, picture->height) &&
                   pixels_stretch(&still, &self->still, true);
    keep(self, still, matched ? self->remaining : 0);
    return matched;
}

void crossfade_draw(crossfade *self, am_image *picture)
{
    if (self->remaining <= 0 || !match_size(self, picture)) return;
    double t = self->remaining / duration;
    int weight = (int)lround(256 * t * t * (3 - 2 * t));
    for (int y = 0; y < picture->height; y++)
        pixels_mix_row(am_image_row(picture, y), am_image_row(&self->still, y), picture->width,
                       weight);
}
