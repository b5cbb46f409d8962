/* Saving a PNG. libpng is called directly because SDL_image neither notices a full disk nor lets
 * the compression be chosen, and its default takes many times longer than drawing the picture. */
#include "io/picture.h"

#include "io/pixels.h"

#include <png.h>
#include <zlib.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void give_up(png_structp png, png_const_charp message)
{
    (void)message; /* errno says more */
    png_longjmp(png, 1);
}

static void write_image(png_structp png, png_infop info, const am_image *image, uint32_t *row)
{
    bool opaque = pixels_are_opaque(image);
    png_set_IHDR(png, info, image->width, image->height, 8,
                 opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Smooth shading has few repeats to search for: differences and runs do nearly as well. */
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    png_set_bgr(png);
    if (opaque) png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < image->height; y++) {
        if (!opaque) pixels_unpremultiply_row(row, am_image_row(image, y), image->width);
        png_write_row(png, (png_const_bytep)(opaque ? am_image_row(image, y) : row));
    }
    png_write_end(png, info);
}

static bool try_to_write(png_structp png, png_infop info, const am_image *image, uint32_t *row)
{
    if (setjmp(png_jmpbuf(png))) return false;
    write_image(png, info, image, row);
    return true;
}

bool picture_save_png(const am_image *image, const char *path, am_error *error)
{
    FILE *file = fopen(path, "wb");
    if (!file) return am_fail(error, "%s", strerror(errno));
    uint32_t *row = malloc(image->width * sizeof *row);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    bool written = row && info && try_to_write(png, info, image, row);
    int failure = errno;
    png_destroy_write_struct(&png, &info);
    free(row);
    if (fclose(file) != 0) return am_fail(error, "%s", strerror(errno));
    return written || am_fail(error, "%s", strerror(failure));
}
