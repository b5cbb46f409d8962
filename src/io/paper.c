/* Tells dark ink from other pictures, and gives it a ground. */
#include "io/paper.h"

#include "io/pixels.h"

static const uint32_t paper = 0xffe4e0d8;
static const double dark = 0.16;    /* of full brightness */
static const double most_ink = 0.7; /* of the picture; a matcap's disc covers more */

/* Green counts double. */
static double brightness(uint32_t pixel)
{
    return ((pixel >> 16 & 255) + 2 * (pixel >> 8 & 255) + (pixel & 255)) / (4 * 255.0);
}

bool paper_is_needed_on(uint32_t background)
{
    return background >> 24 == 255 && brightness(background) < 2 * dark;
}

static bool is_dark_ink(const am_image *image)
{
    double ink = 0, light = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            ink += (am_image_row(image, y)[x] >> 24) / 255.0;
            light += brightness(am_image_row(image, y)[x]);
        }
    return ink < most_ink * image->width * image->height && light < dark * ink;
}

static uint32_t over_paper(uint32_t pixel)
{
    uint32_t clear = 255 - (pixel >> 24);
    for (int shift = 0; shift < 32; shift += 8)
        pixel += (paper >> shift & 255) * clear / 255 << shift;
    return pixel;
}

bool paper_lay_under_ink(am_image *image)
{
    if (pixels_are_opaque(image) || !is_dark_ink(image)) return false;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            am_image_row(image, y)[x] = over_paper(am_image_row(image, y)[x]);
    return true;
}
