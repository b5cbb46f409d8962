/* Pixels in memory: the framebuffers that the engine draws into and the pictures that it shows. */
#ifndef AMALGAM_IMAGE_H
#define AMALGAM_IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Kernels write whole vectors, so a row has room for a multiple of this many pixels. */
enum { AM_ROW_MULTIPLE = 8 };

/* 0xAARRGGBB in sRGB, with colour premultiplied by alpha. An image may wrap the caller's memory;
 * one that is written to needs a stride of at least its width rounded up to AM_ROW_MULTIPLE. */
typedef struct am_image {
    uint32_t *pixels;
    int width, height;
    int stride; /* pixels from one row to the next */
} am_image;

/* Gives `image` (zeroed, or from an earlier call) this size. The pixels are kept if the size is
 * unchanged and are zero otherwise. False, with the image untouched, if memory runs out. */
bool am_image_allocate(am_image *image, int width, int height);
void am_image_free(am_image *image);
void am_image_copy(am_image *target, const am_image *source); /* of the same size */

static inline uint32_t *am_image_row(const am_image *image, int y)
{
    return image->pixels + (ptrdiff_t)y * image->stride;
}

typedef enum am_fit {
    AM_FIT_STRETCH, /* the whole source, whatever its shape */
    AM_FIT_COVER,   /* the middle of the source, cropped to the target's shape */
} am_fit;

/* Scales smoothly, and without aliasing when shrinking. False if memory runs out. */
bool am_image_resample(am_image *target, const am_image *source, am_fit fit);

/* An immutable, reference-counted image. The engine holds on to the pictures that it is given,
 * and redoes no work for one that it has seen. Any thread may retain or release. */
typedef struct am_picture am_picture;

/* Copies `image`. NULL if memory runs out. */
am_picture *am_picture_create(const am_image *image);
am_picture *am_picture_retain(am_picture *picture); /* accepts NULL */
void am_picture_release(am_picture *picture);       /* accepts NULL */
const am_image *am_picture_image(const am_picture *picture);

#endif
