/* Presenting without a GPU. At full size, and if its rows have the padding that the engine needs,
 * the window's memory is the framebuffer, and no pixel is ever copied. */
#include "window/screen.h"

#include "io/pixels.h"

static bool begin(screen *self, display_size *pixels)
{
    SDL_Surface *surface = self->surface = SDL_GetWindowSurface(self->window);
    if (!surface) return false;
    *pixels = (display_size){surface->w, surface->h};
    Uint32 format = surface->format->format;
    bool familiar = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
    self->direct =
        (am_image){familiar ? surface->pixels : NULL, surface->w, surface->h, surface->pitch / 4};
    return true;
}

static bool fills_window(const screen *self, int width, int height)
{
    return width == self->direct.width && height == self->direct.height;
}

static am_image *picture(screen *self, display_size size)
{
    bool direct = self->direct.pixels && fills_window(self, size.width, size.height) &&
                  self->direct.stride % AM_ROW_MULTIPLE == 0;
    if (direct) am_image_free(&self->framebuffer);
    return self->picture = direct ? &self->direct : screen_image(&self->framebuffer, size);
}

static am_image *scale(screen *self, display_size pixels, bool pixelated)
{
    if (fills_window(self, self->picture->width, self->picture->height)) return self->picture;
    am_image *whole = self->direct.pixels ? &self->direct : screen_image(&self->layer, pixels);
    return whole && pixels_stretch(whole, self->picture, pixelated) ? whole : NULL;
}

static bool finish(screen *self, const canvas *overlays)
{
    const am_image *whole = &overlays->image;
    SDL_Surface *surface = self->surface;
    if (whole->pixels != surface->pixels &&
        SDL_ConvertPixels(whole->width, whole->height, SDL_PIXELFORMAT_RGB888, whole->pixels,
                          4 * whole->stride, surface->format->format, surface->pixels,
                          surface->pitch) != 0)
        return false;
    return SDL_UpdateWindowSurface(self->window) == 0;
}

static void show(screen *self)
{
    (void)self; /* finishing has shown it */
}

const presenter surface_presenter = {begin, picture, scale, finish, show};
