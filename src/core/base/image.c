#include "amalgam/image.h"

#include "base/maths.h"
#include "base/memory.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

bool am_image_allocate(am_image *image, int width, int height)
{
    if (image->pixels && image->width == width && image->height == height) return true;
    int stride = am_round_up(width, AM_ROW_MULTIPLE);
    /* A spare row and vector let bilinear sampling touch the last pixel's neighbours. */
    uint32_t *pixels = am_allocate((size_t)stride * (height + 1) + AM_ROW_MULTIPLE, sizeof *pixels);
    if (!pixels) return false;
    am_image_free(image);
    *image = (am_image){pixels, width, height, stride};
    return true;
}

void am_image_free(am_image *image)
{
    am_free(image->pixels);
    *image = (am_image){0};
}

void am_image_copy(am_image *target, const am_image *source)
{
    for (int y = 0; y < source->height; y++)
        memcpy(am_image_row(target, y), am_image_row(source, y), source->width * sizeof(uint32_t));
}

struct am_picture {
    atomic_int references;
    am_image image;
};

am_picture *am_picture_create(const am_image *image)
{
    am_picture *picture = calloc(1, sizeof *picture);
    if (!picture || !am_image_allocate(&picture->image, image->width, image->height)) {
        free(picture);
        return NULL;
    }
    am_image_copy(&picture->image, image);
    return am_picture_retain(picture);
}

am_picture *am_picture_retain(am_picture *picture)
{
    if (picture) picture->references++;
    return picture;
}

void am_picture_release(am_picture *picture)
{
    if (!picture || --picture->references > 0) return;
    am_image_free(&picture->image);
    free(picture);
}

const am_image *am_picture_image(const am_picture *picture)
{
    return &picture->image;
}
