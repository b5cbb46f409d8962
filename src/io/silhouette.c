/* Every pixel gets a strength: its alpha, or how far its colour is from the border's. An edge lies
 * where the strength is half of the strongest nearby, so pale and dark parts of a logo both count
 * in full and both keep their anti-aliasing. */
#include "io/silhouette.h"

#include "io/pixels.h"

#include <SDL.h>

#include <math.h>

enum {
    WORKING_SIDE = 1600,
    SAME_COLOR = 20, /* of 255: covers JPEG noise and the grain of paper */
    EDGE_REACH = 2,  /* pixels */
};

/* ---- Is there a plain ground? ----------------------------------------------------------------*/

typedef struct color_tally {
    int counts[3][256], total;
} color_tally;

static void tally_add(color_tally *tally, uint32_t color)
{
    for (int channel = 0; channel < 3; channel++)
        tally->counts[channel][color >> 8 * channel & 255]++;
    tally->total++;
}

static uint32_t tally_median(const color_tally *tally)
{
    uint32_t color = 0;
    for (int channel = 0; channel < 3; channel++) {
        uint32_t level = 0;
        for (int seen = tally->counts[channel][0]; 2 * seen < tally->total;)
            seen += tally->counts[channel][++level];
        color |= level << 8 * channel;
    }
    return color;
}

/* Counts through the top and bottom rows, then the sides. */
static uint32_t border_pixel(const am_image *image, int index)
{
    bool far_side = index % 2;
    int along = index / 2;
    return along < image->width
               ? am_image_row(image, far_side ? image->height - 1 : 0)[along]
               : am_image_row(image, along - image->width)[far_side ? image->width - 1 : 0];
}

/* A logo cropped so tightly that it takes up much of its border is still one ink on one ground. */
static bool is_two_tone(const am_image *image, uint32_t ground)
{
    color_tally others = {0};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (pixels_distance(am_image_row(image, y)[x], ground) > SAME_COLOR)
                tally_add(&others, am_image_row(image, y)[x]);
    uint32_t ink = tally_median(&others);
    int inked = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            inked += pixels_distance(am_image_row(image, y)[x], ink) <= SAME_COLOR;
    return pixels_distance(ink, ground) > 5 * SAME_COLOR && inked > 0.85 * others.total;
}

static bool find_ground(const am_image *image, uint32_t *ground)
{
    int length = 2 * (image->width + image->height), plain = 0;
    color_tally border = {0};
    for (int i = 0; i < length; i++)
        tally_add(&border, border_pixel(image, i));
    *ground = tally_median(&border);
    for (int i = 0; i < length; i++)
        plain += pixels_distance(border_pixel(image, i), *ground) <= SAME_COLOR;
    return plain > 0.85 * length || (plain > 0.5 * length && is_two_tone(image, *ground));
}

/* ---- From strength to shape ------------------------------------------------------------------*/

static double mean_alpha(const am_image *image)
{
    uint64_t sum = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            sum += am_image_row(image, y)[x] >> 24;
    return (double)sum / 255 / image->width / image->height;
}

static bool has_clear_parts(const am_image *image)
{
    int clear = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            clear += am_image_row(image, y)[x] >> 24 < SAME_COLOR;
    return clear > 0.005 * image->width * image->height;
}

/* How far a premultiplied pixel would be from white, on white paper. */
static uint32_t ink_of(uint32_t pixel)
{
    return (uint32_t)pixels_distance(pixel, pixels_white(pixel >> 24));
}

/* A disc or tile with a white mark on it, or the reverse, whose outline alone would say nothing. */
static bool is_badge(const am_image *image)
{
    am_image content = pixels_content(image);
    int solid = 0, white = 0;
    for (int y = 0; y < content.height; y++)
        for (int x = 0; x < content.width; x++) {
            uint32_t pixel = am_image_row(&content, y)[x];
            solid += pixel >> 24 > 127;
            white += pixel >> 24 > 127 && ink_of(pixel) <= SAME_COLOR;
        }
    return solid > 0.75 * content.width * content.height && white > 0.03 * solid &&
           white < 0.97 * solid;
}

static int strongest_nearby(const am_image *strength, int x, int y)
{
    uint32_t strongest = 0;
    for (int j = SDL_max(y - EDGE_REACH, 0); j <= y + EDGE_REACH && j < strength->height; j++)
        for (int i = SDL_max(x - EDGE_REACH, 0); i <= x + EDGE_REACH && i < strength->width; i++)
            strongest = SDL_max(strongest, am_image_row(strength, j)[i]);
    return (int)strongest;
}

static uint32_t steepened(float coverage, float steepness)
{
    float alpha = (coverage - 0.5f) * steepness + 0.5f;
    return pixels_white((uint32_t)(SDL_clamp(alpha, 0, 1) * 255 + 0.499f));
}

/* `strength` holds a number from 0 to 255 in place of each colour. */
static void cut_out(am_image *mask, const am_image *strength, int peak)
{
    int noise = SDL_max(SAME_COLOR, peak / 6); /* a JPEG rings in proportion to its edges */
    for (int y = 0; y < mask->height; y++)
        for (int x = 0; x < mask->width; x++) {
            int own = (int)am_image_row(strength, y)[x];
            if (own <= noise) continue;
            int full = own == peak ? own : strongest_nearby(strength, x, y);
            float coverage = (float)own / (float)SDL_max(full, 2 * noise);
            am_image_row(mask, y)[x] = steepened(coverage, 1.25f);
        }
}

/* A photo in a plain frame, or between bars, stands out from its border only as a rectangle. */
static bool is_a_shape(const am_image *content, const am_image *whole)
{
    double share = (double)content->width * content->height / whole->width / whole->height;
    if (share == 0) return false;
    double filled = mean_alpha(content);
    return filled > 0.005 && share * filled > 0.0002 && (filled < 0.97 || share < 0.6);
}

/* A small logo is enlarged smoothly, and its edges made a pixel or two wide again. */
static bool bring_to_size(am_image *shape, const am_image *content)
{
    if (!pixels_scale_to(shape, content, SHAPE_SIDE)) return false;
    float steepness = fmaxf(1, 0.7f * SHAPE_SIDE / (float)SDL_max(content->width, content->height));
    for (int y = 0; y < shape->height; y++) {
        uint32_t *row = am_image_row(shape, y);
        for (int x = 0; x < shape->width; x++)
            row[x] = steepened((float)(row[x] >> 24) / 255, steepness);
    }
    return true;
}

/* Uses `work` up. */
static bool trace(am_image *work, am_image *shape)
{
    uint32_t ground = 0, peak = 0;
    bool by_alpha = has_clear_parts(work), by_ink = by_alpha && is_badge(work);
    if (!by_alpha && !find_ground(work, &ground)) return true;
    for (int y = 0; y < work->height; y++) {
        uint32_t *row = am_image_row(work, y);
        for (int x = 0; x < work->width; x++) {
            row[x] = by_ink     ? ink_of(row[x])
                     : by_alpha ? row[x] >> 24
                                : (uint32_t)pixels_distance(row[x], ground);
            peak = SDL_max(peak, row[x]);
        }
    }
    am_image mask = {0};
    if (!am_image_allocate(&mask, work->width, work->height)) return false;
    cut_out(&mask, work, (int)peak);
    am_image content = pixels_content(&mask);
    bool ok = !is_a_shape(&content, &mask) || bring_to_size(shape, &content);
    am_image_free(&mask);
    return ok;
}

bool silhouette_trace(const am_image *picture, am_image *shape)
{
    int long_side = SDL_max(picture->width, picture->height);
    am_image work = {0};
    bool ok =
        pixels_scale_to(&work, picture, SDL_min(long_side, WORKING_SIDE)) && trace(&work, shape);
    am_image_free(&work);
    return ok;
}
