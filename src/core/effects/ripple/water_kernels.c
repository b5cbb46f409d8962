/* The passes that touch every pixel: fitting a picture, melting it, and drawing it under water. */
#include "effects/ripple/view.h"

AM_INLINE am_vpixel load_pixels(const uint32_t *pixels)
{
    return am_vpixel_unpack(am_vload_bits(pixels));
}

AM_INLINE am_vpixel sample_clamped(const am_image *image, am_vf x, am_vf y)
{
    return am_vpixel_sample(image->pixels, image->stride, am_vclamp(x, 0, (float)image->width - 1),
                            am_vclamp(y, 0, (float)image->height - 1));
}

static void fit_rows(const void *argument, int begin, int end)
{
    const am_fit_job job = *(const am_fit_job *)argument;
    const am_image target = *job.target, source = *job.source;
    const bool same_size = target.width == source.width && target.height == source.height;
    const float left = ((float)source.width - job.step * (float)(target.width - 1) - 1) / 2;
    const float top = ((float)source.height - job.step * (float)(target.height - 1) - 1) / 2;
    const am_vpixel background = am_vpixel_unpack(am_vsplat_bits(job.background));
    for (int y = begin; y < end; y++) {
        for (int x = 0; x < target.width; x += AM_LANES) {
            am_vpixel color = same_size ? load_pixels(am_image_row(&source, y) + x)
                                        : sample_clamped(&source, left + job.step * am_vramp(x),
                                                         am_vsplat(top + job.step * (float)y));
            color = am_vpixel_over(color, background);
            am_vstore_bits(am_image_row(&target, y) + x,
                           am_vpixel_pack(color, (am_vw){0} + 128) | 0xff000000);
        }
    }
}

/* Mixes, and rounds toward the bed. Rounding to the nearest level would leave a ghost for ever. */
AM_INLINE am_vu fade_toward(am_vu bed, am_vpixel melted, am_vw feedback)
{
    typedef uint8_t bytes __attribute__((vector_size(4 * AM_LANES)));
    am_vpixel mixed = am_vpixel_add(am_vpixel_scale(am_vpixel_unpack(bed), ~feedback),
                                    am_vpixel_scale(melted, feedback));
    bytes below = (bytes)(mixed.blue_red >> 8 | (mixed.green_alpha & 0xff00));
    return (am_vu)(below + 1 + (bytes)(below >= (bytes)bed));
}

AM_INLINE void melt_tile(const am_melt_job *job, const am_tile *tile, bool fringed)
{
    const am_vw feedback = am_vweight(am_vsplat(job->feedback));
    view lens;
    begin_view(&lens, &job->lens, 1, tile);
    for (int y = tile->top; y < tile->bottom; y++) {
        am_vpixel melted[AM_TILE_VECTORS];
        refract_row(&lens, y, am_vweight(am_scan_row(&lens.fields, y)), fringed,
                    row_ahead(job->target, tile->left, y), melted);
        const strip bed = strip_of(job->bed, tile, y);
        uint32_t *row = am_image_row(job->target, y) + tile->left;
        for (int i = 0, count = lens.fields.vectors; i < count; i++)
            am_vstore_bits(row + i * AM_LANES,
                           fade_toward(am_vload_bits(strip_at(bed, i)), melted[i], feedback));
    }
}

static void heal_tile(const am_melt_job *job, const am_tile *tile)
{
    const am_vw feedback = am_vweight(am_vsplat(job->feedback));
    const int count = am_divide_up(tile->right - tile->left, AM_LANES);
    for (int y = tile->top; y < tile->bottom; y++) {
        const strip to = strip_of(job->target, tile, y), bed = strip_of(job->bed, tile, y),
                    melted = strip_of(job->lens.picture, tile, y);
        for (int i = 0; i < count; i++)
            am_vstore_bits(strip_at(to, i),
                           fade_toward(am_vload_bits(strip_at(bed, i)),
                                       load_pixels(strip_at(melted, i)), feedback));
    }
}

static void melt_tiles(const void *argument, int begin, int end)
{
    const am_melt_job *job = argument;
    for (int index = begin; index < end; index++) {
        am_tile tile = am_tile_at(job->target, index);
        if (sees_straight_down(&job->lens, &tile))
            heal_tile(job, &tile);
        else if (job->lens.aberration > 0)
            melt_tile(job, &tile, true);
        else
            melt_tile(job, &tile, false);
    }
}

/* Thin glints read as wet, and the coarse grid has nothing thin. But its veil of white grows as the
 * surface turns to the sky, and where that passes one level, the sun itself is mirrored. The
 * glint fades slowly past that level, or steep waves would be drawn in outline. */
AM_INLINE am_vu light_up(am_vpixel color, am_vw light)
{
    const am_vw veil = am_vboth_high(light), sun = (am_vw){0} + 9600, reach = (am_vw){0} + 3800;
    am_vw miss = am_vsubtract_saturating(veil, sun) >> 1 | am_vsubtract_saturating(sun, veil);
    am_vw nearness = am_vsubtract_saturating(reach, miss) << 4;
    am_vw glint = am_vmultiply_high(nearness, nearness >> 1);
    am_vpixel half = am_vpixel_scale(color, am_vfraction((am_vi)light));
    return am_vpixel_pack(am_vpixel_add(half, half), am_vadd_saturating(veil, glint)) | 0xff000000;
}

AM_INLINE void draw_refracted_tile(const am_water_job *job, const am_tile *tile, bool fringed)
{
    view lens;
    begin_view(&lens, &job->lens, AM_OPTICS_FIELDS, tile);
    for (int y = tile->top; y < tile->bottom; y++) {
        const am_vw downward = am_vweight(am_scan_row(&lens.fields, y));
        am_vpixel colors[AM_TILE_VECTORS];
        refract_row(&lens, y, downward, fringed, row_ahead(job->target, tile->left, y), colors);
        uint32_t *row = am_image_row(job->target, y) + tile->left;
        for (int i = 0, count = lens.fields.vectors; i < count; i++)
            am_vstore_bits(
                row + i * AM_LANES,
                light_up(colors[i], am_scan_words_at(&lens.fields, AM_OPTICS_LIGHT, i, downward)));
    }
}

/* For a picture that needs no shift: it is refracted already, or lies under flat water. */
AM_INLINE void draw_direct_tile(const am_water_job *job, const am_tile *tile, bool fading)
{
    const am_vw progress = am_vweight(am_vsplat(job->progress));
    const am_image *earlier = job->lens.picture, *later = fading ? job->later : earlier;
    am_scan light;
    am_scan_begin_words(&light, &job->lens.fields[AM_OPTICS_LIGHT], 1, tile);
    for (int y = tile->top; y < tile->bottom; y++) {
        const am_vw downward = am_vweight(am_scan_row(&light, y));
        const strip to = strip_of(job->target, tile, y), first = strip_of(earlier, tile, y),
                    second = strip_of(later, tile, y);
        for (ptrdiff_t i = 0, count = light.vectors; i < count; i++) {
            am_vpixel color = load_pixels(strip_at(first, i));
            if (fading) color = am_vpixel_mix(color, load_pixels(strip_at(second, i)), progress);
            am_vstore_bits(strip_at(to, i),
                           light_up(color, am_scan_words_at(&light, 0, (int)i, downward)));
        }
    }
}

/* Constant arguments give each case a loop of its own. */
static void draw_tiles(const void *argument, int begin, int end)
{
    const am_water_job *job = argument;
    for (int index = begin; index < end; index++) {
        am_tile tile = am_tile_at(job->target, index);
        if (job->later && job->progress > 0)
            draw_direct_tile(job, &tile, true);
        else if (job->later || sees_straight_down(&job->lens, &tile))
            draw_direct_tile(job, &tile, false);
        else if (job->lens.aberration > 0)
            draw_refracted_tile(job, &tile, true);
        else
            draw_refracted_tile(job, &tile, false);
    }
}

AM_DEFINE_KERNELS(am_water_kernels) = {fit_rows, melt_tiles, draw_tiles};
