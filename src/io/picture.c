/* Loading a picture: vet its header, decode it, and bring it to the engine's one pixel format, a
 * modest size and upright. */
#include "io/picture.h"

#include "io/kind.h"
#include "io/picture_header.h"
#include "io/pixels.h"

#include <SDL_image.h>

enum { SVG_SIDE = 2048 };

static bool vet(const char *path, picture_format format, picture_header header, am_error *error)
{
    static const char allowed[] = "PNG, JPEG, WebP, GIF, BMP, TIFF or SVG";
    if (format == PICTURE_HEIC)
        return am_fail(error, "%s: HEIC and AVIF cannot be read; convert it to JPEG or PNG", path);
    if (format == PICTURE_UNKNOWN)
        return am_fail(error, "%s: this is not a %s picture", path, allowed);
    if (header.undrawable)
        return am_fail(error,
                       "%s: an SVG's <%s> cannot be drawn; convert it to paths, or export a PNG",
                       path, header.undrawable);
    double megapixels = (double)header.width * header.height / 1e6;
    if (megapixels > PICTURE_MAX_MEGAPIXELS)
        return am_fail(error, "%s: %u x %u pixels is over the limit of %d megapixels", path,
                       header.width, header.height, PICTURE_MAX_MEGAPIXELS);
    if (header.cut_short || (megapixels == 0 && format != PICTURE_SVG))
        return am_fail(error, "%s: the picture is damaged or cut short", path);
    return true;
}

/* The decoder hands over a print-ready JPEG's four inks, inverted, as if they were BGRA. Once
 * "premultiplied" by the black, the other three are red, green and blue in the wrong order. */
static void inks_to_light(am_image *image)
{
    for (int y = 0; y < image->height; y++) {
        uint32_t *row = am_image_row(image, y);
        for (int x = 0; x < image->width; x++)
            row[x] = 0xff000000 | SDL_Swap32(row[x]) >> 8;
    }
}

static bool convert(am_image *image, SDL_Surface *decoded, picture_format format)
{
    if (!am_image_allocate(image, decoded->w, decoded->h)) return false;
    SDL_Surface *target = pixels_as_surface(image);
    SDL_SetSurfaceBlendMode(decoded, SDL_BLENDMODE_NONE);
    bool copied = target && SDL_BlitSurface(decoded, NULL, target, NULL) == 0;
    SDL_FreeSurface(target);
    if (format != PICTURE_TIFF) pixels_premultiply(image); /* libtiff has done it */
    if (format == PICTURE_JPEG && decoded->format->Amask) inks_to_light(image);
    return copied;
}

static void replace(am_image *image, am_image successor)
{
    am_image_free(image);
    *image = successor;
}

static bool shrink(am_image *image)
{
    if (image->width <= PICTURE_MAX_SIDE && image->height <= PICTURE_MAX_SIDE) return true;
    am_image small = {0};
    bool scaled = pixels_scale_to(&small, image, PICTURE_MAX_SIDE);
    replace(image, small);
    return scaled;
}

static bool turn_upright(am_image *image, int orientation)
{
    if (orientation < 2 || orientation > 8) return true;
    bool exchange = orientation >= 5;
    bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const uint32_t *corner = am_image_row(image, from_bottom ? image->height - 1 : 0) +
                             (from_right ? image->width - 1 : 0);
    ptrdiff_t along = from_right ? -1 : 1, down = from_bottom ? -image->stride : image->stride;
    ptrdiff_t step_x = exchange ? down : along, step_y = exchange ? along : down;

    am_image upright = {0};
    if (!am_image_allocate(&upright, exchange ? image->height : image->width,
                           exchange ? image->width : image->height))
        return false;
    for (int y = 0; y < upright.height; y++)
        for (int x = 0; x < upright.width; x++)
            am_image_row(&upright, y)[x] = corner[x * step_x + y * step_y];
    replace(image, upright);
    return true;
}

static bool decode(SDL_RWops *file, const char *path, am_image *image, am_error *error)
{
    picture_format format = picture_format_of(file);
    picture_header header = picture_header_of(file, format);
    if (!vet(path, format, header, error)) return false;

    SDL_Surface *decoded = format == PICTURE_SVG ? IMG_LoadSizedSVG_RW(file, SVG_SIDE, SVG_SIDE)
                                                 : IMG_Load_RW(file, SDL_FALSE);
    if (!decoded)
        return am_fail(error, "%s: the picture cannot be read (%s)", path, SDL_GetError());
    bool converted = convert(image, decoded, format);
    SDL_FreeSurface(decoded);
    if (converted && shrink(image) && turn_upright(image, header.orientation)) return true;
    am_image_free(image);
    return am_fail(error, "%s: there is not enough memory for this picture", path);
}

bool picture_load(const char *path, am_image *image, am_error *error)
{
    SDL_RWops *file = kind_open(path, error);
    if (!file) return false;
    bool loaded = decode(file, path, image, error);
    SDL_RWclose(file);
    return loaded;
}
