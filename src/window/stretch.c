/* SDL does the scaling; this only lends it the pixels. */
#include "window/stretch.h"

#include <SDL_surface.h>

static SDL_Surface *surface_over(const am_image *image)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 32,
                                              4 * image->stride, SDL_PIXELFORMAT_ARGB8888);
}

bool stretch(const am_image *target, const am_image *source, bool pixelated)
{
    SDL_Surface *to = surface_over(target), *from = surface_over(source);
    bool done = to && from &&
                (pixelated ? SDL_SoftStretch : SDL_SoftStretchLinear)(from, NULL, to, NULL) == 0;
    SDL_FreeSurface(to);
    SDL_FreeSurface(from);
    return done;
}
