/* Small jobs on images that files, films and shapes share. */
#ifndef IO_PIXELS_H
#define IO_PIXELS_H

#include "amalgam/image.h"

#include <stddef.h>
#include <stdlib.h>

static inline uint32_t *pixels_row(const am_image *image, int y)
{
    return image->pixels + (ptrdiff_t)y * image->stride;
}

/* Part of an image, sharing its memory. */
static inline am_image pixels_view(const am_image *image, int x, int y, int width, int height)
{
    return (am_image){pixels_row(image, y) + x, width, height, image->stride};
}

/* White, as a shape is stored. */
static inline uint32_t pixels_white(uint32_t alpha)
{
    return alpha * 0x01010101U;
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

/* `target` has the size of `source`. */
void pixels_copy(am_image *target, const am_image *source);

/* Fills `target` with the middle of `source`, smoothly or in blocks. False if memory runs out. */
bool pixels_cover(am_image *target, const am_image *source, bool pixelated);

/* Gives `target` the shape of `source` and this long side, and scales `source` into it. */
bool pixels_scale_to(am_image *target, const am_image *source, int long_side);

#endif
