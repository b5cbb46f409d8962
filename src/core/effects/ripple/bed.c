#include "effects/ripple/bed.h"

#include "effects/ripple/paint.h"
#include "effects/ripple/water_kernels.h"
#include "field/resample.h"

enum { ROWS_PER_BAND = 16 };

const char *const am_bed_names[] = {"tiles", "pebbles", "agate", NULL};

static void paint(const am_cpu *cpu, const am_image *image, int built_in)
{
    const am_painter *painters[] = {AM_KERNELS(am_tiles_painter, cpu->simd),
                                    AM_KERNELS(am_pebbles_painter, cpu->simd),
                                    AM_KERNELS(am_agate_painter, cpu->simd)};
    am_parallel_for(cpu, image->height, ROWS_PER_BAND, painters[built_in]->rows, image);
}

/* Bilinear sampling is quick enough for video, but would alias if it shrank the picture much. */
static bool fit(const am_cpu *cpu, am_image *image, const am_image *picture, uint32_t background)
{
    const float most_shrinking = 1.5f;
    am_fit_job job = {image, picture,
                      am_min((float)picture->width / (float)image->width,
                             (float)picture->height / (float)image->height),
                      background};
    if (job.step > most_shrinking) {
        if (!am_resample(cpu, image, picture, AM_FIT_COVER)) return false;
        job = (am_fit_job){image, image, 1, background};
    }
    am_parallel_for(cpu, image->height, ROWS_PER_BAND,
                    AM_KERNELS(am_water_kernels, cpu->simd)->fit_rows, &job);
    return true;
}

static am_bed_source source_of(const am_scene *scene, int built_in)
{
    uint32_t background = scene->studio.display->background;
    if (scene->frame) return (am_bed_source){scene->frame_number, NULL, background, -1};
    if (scene->picture) return (am_bed_source){0, scene->picture, background, -1};
    return (am_bed_source){.built_in = am_maxi(built_in, 0)};
}

static bool same_source(am_bed_source a, am_bed_source b)
{
    return a.frame_number == b.frame_number && a.picture == b.picture &&
           a.background == b.background && a.built_in == b.built_in;
}

am_size am_bed_size(const am_scene *scene)
{
    return (am_size){am_mini(scene->pixels.width, AM_WATER_MAX_SIDE),
                     am_mini(scene->pixels.height, AM_WATER_MAX_SIDE)};
}

static bool has_size(const am_bed *bed, am_size size)
{
    return bed->image.width == size.width && bed->image.height == size.height;
}

bool am_bed_suits(const am_bed *bed, const am_scene *scene, int built_in)
{
    return has_size(bed, am_bed_size(scene)) &&
           same_source(source_of(scene, built_in), bed->source);
}

bool am_bed_lay(am_bed *bed, const am_scene *scene, int built_in)
{
    const am_bed_source source = source_of(scene, built_in);
    const am_size size = am_bed_size(scene);
    const bool resized = !has_size(bed, size);

    am_image image = resized ? (am_image){0} : bed->image;
    if (!am_image_allocate(&image, size.width, size.height)) return false;
    if (source.built_in >= 0) {
        paint(scene->cpu, &image, source.built_in);
    } else if (!fit(scene->cpu, &image,
                    scene->frame ? scene->frame : am_picture_image(scene->picture),
                    source.background)) {
        if (resized) am_image_free(&image);
        return false;
    }
    if (resized) am_image_free(&bed->image);
    am_picture_retain(source.picture);
    am_picture_release(bed->source.picture);
    *bed = (am_bed){image, source};
    return true;
}

void am_bed_free(am_bed *bed)
{
    am_image_free(&bed->image);
    am_picture_release(bed->source.picture);
    *bed = (am_bed){0};
}
