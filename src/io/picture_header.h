/* What a picture file says about itself before it is decoded. SDL_image cannot be asked for a size
 * without decoding, ignores orientation, and fills out a JPEG that was cut short. */
#ifndef AMALGAM_IO_PICTURE_HEADER_H
#define AMALGAM_IO_PICTURE_HEADER_H

#include <SDL.h>
#include <stdbool.h>

typedef enum picture_format {
    PICTURE_UNKNOWN,
    PICTURE_PNG,
    PICTURE_JPEG,
    PICTURE_WEBP,
    PICTURE_GIF,
    PICTURE_BMP,
    PICTURE_TIFF,
    PICTURE_SVG,
    PICTURE_HEIC, /* or AVIF: known only so as to be refused with advice */
} picture_format;

typedef struct picture_header {
    uint32_t width, height; /* 0 if the file is damaged, and for SVG */
    int orientation;        /* as in EXIF, of what the decoder gives: 1 is upright; 0 if not said */
    bool cut_short;
    const char *undrawable; /* an SVG element that the decoder would leave out; or NULL */
} picture_header;

/* Both leave the file at its start. */
picture_format picture_format_of(SDL_RWops *file);
picture_header picture_header_of(SDL_RWops *file, picture_format format);

#endif
