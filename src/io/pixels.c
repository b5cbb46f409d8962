#include "io/pixels.h"

#include <math.h>
#include <string.h>

enum { FAINT_ALPHA = 8 };

am_image pixels_content(const am_image *image)
{
    int left = image->width, right = 0, top = image->height, bottom = 0;
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = am_image_row(image, y);
        for (int x = 0; x < image->width; x++) {
            if (row[x] >> 24 <= FAINT_ALPHA) continue;
            if (x < left) left = x;
            if (x >= right) right = x + 1;
            if (y < top) top = y;
            bottom = y + 1;
        }
    }
    return right ? pixels_view(image, left, top, right - left, bottom - top) : (am_image){0};
}

static bool row_is_opaque(const uint32_t *row, int width)
{
    uint32_t common = UINT32_MAX;
    for (int x = 0; x < width; x++)
        common &= row[x];
    return common >> 24 == 255;
}

bool pixels_are_opaque(const am_image *image)
{
    for (int y = 0; y < image->height; y++)
        if (!row_is_opaque(am_image_row(image, y), image->width)) return false;
    return true;
}

static uint32_t scale_channel(uint32_t pixel, int shift, float factor)
{
    int value = (int)((float)(pixel >> shift & 255) * factor + 0.499f);
    return (uint32_t)(value < 255 ? value : 255) << shift;
}

static uint32_t scale_color(uint32_t pixel, float factor)
{
    return (pixel & 0xff000000) | scale_channel(pixel, 16, factor) |
           scale_channel(pixel, 8, factor) | scale_channel(pixel, 0, factor);
}

void pixels_premultiply(am_image *image)
{
    int width = image->width;
    for (int y = 0; y < image->height; y++) {
        uint32_t *row = am_image_row(image, y);
        if (row_is_opaque(row, width)) continue;
        for (int x = 0; x < width; x++)
            row[x] = scale_color(row[x], (float)(row[x] >> 24) / 255);
    }
}

void pixels_unpremultiply_row(uint32_t *straight, const uint32_t *row, int width)
{
    for (int x = 0; x < width; x++) {
        int alpha = (int)(row[x] >> 24);
        straight[x] = scale_color(row[x], 255 / (float)(alpha + (alpha == 0)));
    }
}

void pixels_mix_row(uint32_t *restrict target, const uint32_t *restrict source, int count,
                    int weight)
{
    uint8_t *to = (uint8_t *)target;
    const uint8_t *from = (const uint8_t *)source;
    uint16_t take = (uint16_t)weight, keep = (uint16_t)(256 - weight);
    for (int i = 0; i < 4 * count; i++)
        to[i] = (uint8_t)((uint16_t)(to[i] * keep + from[i] * take + 128) >> 8);
}

SDL_Surface *pixels_as_surface(const am_image *image)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 32,
                                              4 * image->stride, SDL_PIXELFORMAT_ARGB8888);
}

bool pixels_stretch(const am_image *target, const am_image *source, bool pixelated)
{
    SDL_Surface *to = pixels_as_surface(target), *from = pixels_as_surface(source);
    bool done = to && from &&
                (pixelated ? SDL_SoftStretch : SDL_SoftStretchLinear)(from, NULL, to, NULL) == 0;
    SDL_FreeSurface(to);
    SDL_FreeSurface(from);
    return done;
}

/* The largest part of `image` that has the shape of `target`. */
static am_image middle_of(const am_image *image, const am_image *target)
{
    double step =
        fmin((double)image->width / target->width, (double)image->height / target->height);
    int width = (int)fmax(1, round(step * target->width)),
        height = (int)fmax(1, round(step * target->height));
    return pixels_view(image, (image->width - width) / 2, (image->height - height) / 2, width,
                       height);
}

bool pixels_cover(am_image *target, const am_image *source, bool pixelated)
{
    /* A film's sides are even and a window's may not be: one spare line is cut, not blurred in. */
    unsigned spare_columns = source->width - target->width;
    unsigned spare_rows = source->height - target->height;
    if (spare_columns <= 1 && spare_rows <= 1) {
        am_image cut = pixels_view(source, 0, 0, target->width, target->height);
        am_image_copy(target, &cut);
        return true;
    }
    if (!pixelated || source->width >= target->width)
        return am_image_resample(target, source, AM_FIT_COVER);
    am_image middle = middle_of(source, target);
    return pixels_stretch(target, &middle, true);
}

bool pixels_scale_to(am_image *target, const am_image *source, int long_side)
{
    double scale = long_side / fmax(source->width, source->height);
    return am_image_allocate(target, (int)fmax(1, round(source->width * scale)),
                             (int)fmax(1, round(source->height * scale))) &&
           am_image_resample(target, source, AM_FIT_STRETCH);
}
