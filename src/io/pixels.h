/* Small jobs on images that files, films and shapes share. */
#ifndef AMALGAM_IO_PIXELS_H
#define AMALGAM_IO_PIXELS_H

#include "amalgam/image.h"

#include <SDL.h>
#include <stddef.h>
#include <stdlib.h>

/* Part of an image, sharing its memory. */
static inline am_image pixels_view(const am_image *image, int x, int y, int width, int height)
{
    return (am_image){am_image_row(image, y) + x, width, height, image->stride};
}

/* White, as a shape is stored. */
static inline uint32_t pixels_white(uint32_t alpha)
{
    return alpha * 0x01010101u;
}

/* The largest difference in red, green or blue. */
static inline int pixels_distance(uint32_t a, uint32_t b)
{
    int distance = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int difference = abs((int)(a >> shift & 255) - (int)(b >> shift & 255));
        distance = difference > distance ? difference : distance;
    }
    return distance;
}

/* The smallest view that holds every pixel of more than faint alpha; 0 wide if there is none. */
am_image pixels_content(const am_image *image);

bool pixels_are_opaque(const am_image *image);

/* The engine's colours are premultiplied by alpha; those in files are not. */
void pixels_premultiply(am_image *image);
void pixels_unpremultiply_row(uint32_t *straight, const uint32_t *row, int width);

/* Moves each pixel of `target` toward `source` by `weight`, from 0 to 256. */
void pixels_mix_row(uint32_t *restrict target, const uint32_t *restrict source, int count,
                    int weight);

/* Enlarges all of `source` into `target`, quickly enough for every frame. False if memory runs out.
 */
bool pixels_stretch(const am_image *target, const am_image *source, bool pixelated);
/* Lends SDL the pixels; free the surface afterwards. NULL if memory runs out. */
SDL_Surface *pixels_as_surface(const am_image *image);
/* Fills `target` with the middle of `source`, smoothly or in blocks. False if memory runs out. */
bool pixels_cover(am_image *target, const am_image *source, bool pixelated);

/* Gives `target` the shape of `source` and this long side, and scales `source` into it. */
bool pixels_scale_to(am_image *target, const am_image *source, int long_side);

#endif
