/* Picture files, in and out. Any thread may call these. */
#ifndef AMALGAM_IO_PICTURE_H
#define AMALGAM_IO_PICTURE_H

#include "amalgam/error.h"
#include "amalgam/image.h"
#include "io/file.h"

enum {
    PICTURE_MAX_MEGAPIXELS = 128, /* a larger file is refused before it is decoded */
    PICTURE_MAX_SIDE = 4096,      /* a larger picture is scaled down as it loads */
};

/* Reads a PNG, JPEG, WebP, GIF, BMP, TIFF or SVG into a zeroed `image`, upright. */
bool picture_load(const char *path, am_image *image, am_error *error);

/* Writes straight to `path`, with an alpha channel only if some pixel is see-through. An error
 * gives the cause alone, since `path` is usually a draft. */
bool picture_save_png(const am_image *image, const char *path, am_error *error);

/* Copies a picture into `folder`, once, without its metadata, and gives the copy's path. A file
 * that is no picture is copied as it is. */
bool picture_copy_clean(char copy[PATH_SIZE], const char *folder, const char *source,
                        am_error *error);

#endif
