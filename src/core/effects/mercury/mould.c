#include "effects/mercury/mould.h"

#include "field/blur.h"
#include "field/resample.h"

#include <stdlib.h>

/* The most of the picture's width and height, and the most area, that a shape takes. */
#define WIDEST 0.84f
#define TALLEST 0.70f
#define LARGEST 0.5f

static float alpha_at(const am_image *image, int x, int y)
{
    return (float)(am_image_row(image, y)[x] >> 24) / 255;
}

/* Estimated from a few thousand samples. */
static float covered_share(const am_image *shape)
{
    enum { SAMPLES = 64 };
    float sum = 0;
    for (int y = 0; y < SAMPLES; y++)
        for (int x = 0; x < SAMPLES; x++)
            sum += alpha_at(shape, (2 * x + 1) * shape->width / (2 * SAMPLES),
                            (2 * y + 1) * shape->height / (2 * SAMPLES));
    return sum / (SAMPLES * SAMPLES);
}

/* Draws the shape's alpha in the middle of `cover`. */
static bool draw_shape(const am_cpu *cpu, const am_grid *cover, const am_image *shape, float cell)
{
    float width = (float)shape->width, height = (float)shape->height;
    float scale =
        am_min(WIDEST * (float)cover->width / width, TALLEST * (float)cover->height / height);
    scale = am_min(scale, sqrtf(LARGEST / (covered_share(shape) * width * height + 1e-6f)) / cell);

    am_image fitted = {0};
    bool drawn = am_image_allocate(&fitted, am_maxi(1, (int)lroundf(width * scale)),
                                   am_maxi(1, (int)lroundf(height * scale))) &&
                 am_resample(cpu, &fitted, shape, AM_FIT_STRETCH);
    for (int y = 0; drawn && y < fitted.height; y++) {
        float *row = am_grid_row(cover, (cover->height - fitted.height) / 2 + y) +
                     (cover->width - fitted.width) / 2;
        for (int x = 0; x < fitted.width; x++)
            row[x] = alpha_at(&fitted, x, y);
    }
    am_image_free(&fitted);
    return drawn;
}

/* The blur that makes corners look poured: a share of the strokes' mean width, in cells. */
static float rounding(const am_grid *cover)
{
    float area = 0, perimeter = 1;
    for (int y = 0; y < cover->height; y++) {
        for (const float *cell = am_grid_row(cover, y), *end = cell + cover->width; cell < end;
             cell++) {
            area += *cell;
            perimeter += am_length((am_vec2){cell[1] - *cell, cell[cover->stride] - *cell});
        }
    }
    return am_clamp(2 * area / perimeter / 7.5f, 1.1f, 3.2f);
}

/* Turns blurred cover into an outline function with the same zero, but as gentle a slope as the
 * liquid's own, so that one can be blended into the other. Returns the cells inside. */
static int soften(const am_grid *grid)
{
    int inside = 0;
    for (int y = 0; y < grid->height; y++) {
        for (float *cell = am_grid_row(grid, y), *end = cell + grid->width; cell < end; cell++) {
            float in = sqrtf(am_max(*cell, 0)), out = sqrtf(am_max(1 - *cell, 0));
            *cell = (in - out) / (in + out);
            inside += *cell > 0;
        }
    }
    return inside;
}

/* Deals the cells inside out to the particles, evenly: down each strip of columns in turn, a strip
 * being as wide as the particles are apart. */
static void deal_places(const am_grid *outline, int inside, const am_liquid *liquid, float cell)
{
    const int count = am_particle_count(liquid),
              strip = am_maxi(1, (int)lroundf(sqrtf((float)inside / (float)count)));
    int seen = 0, next = 0;
    for (int left = 0; left < outline->width; left += strip) {
        for (int y = 0; y < outline->height; y++) {
            for (int x = left; x < am_mini(left + strip, outline->width); x++) {
                if (am_grid_row(outline, y)[x] <= 0) continue;
                for (seen++; (int64_t)next * inside < (int64_t)seen * count; next++) {
                    am_vec2 within = {am_phase(next, 4.7430370) / AM_TAU,
                                      am_phase(next, 3.5804122) / AM_TAU};
                    am_set_particle_pair(
                        liquid, AM_HOME_X, next,
                        (am_vec2){((float)x + within.x) * cell, ((float)y + within.y) * cell});
                }
            }
        }
    }
}

bool am_mould_create(const am_cpu *cpu, am_mould *mould, const am_image *shape, am_size size,
                     const am_liquid *liquid)
{
    const float cell = liquid->world.y / (float)size.height;
    am_grid cover = {0};
    mould->partners = calloc(2 * (size_t)am_particle_count(liquid), sizeof *mould->partners);
    bool created = mould->partners && am_grids_allocate(&mould->outline, 1, size) &&
                   am_grids_allocate(&cover, 1, size) && draw_shape(cpu, &cover, shape, cell);
    if (created) {
        am_blur(cpu, &mould->outline, &cover, rounding(&cover));
        int inside = soften(&mould->outline);
        mould->area = (float)inside * cell * cell;
        deal_places(&mould->outline, inside, liquid, cell);
    }
    am_grids_free(&cover, 1);
    return created;
}

void am_mould_free(am_mould *mould)
{
    am_grids_free(&mould->outline, 1);
    free(mould->partners);
    *mould = (am_mould){0};
}
