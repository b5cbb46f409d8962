/* The passes that touch every pixel: looking through the water, and lighting it.
 *
 * They work in 16-bit words, a row of a tile at a time: one short loop finds where each pixel
 * looks, and another fetches what is there. Short loops keep more work in flight than a long one.
 */
#include "effects/ripple/water_kernels.h"

#include "base/pixels.h"
#include "field/scan.h"

AM_INLINE am_vw nearest(void)
{
    return (am_vw){0} + 128;
}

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
            am_vw clear = 255 * 256 - am_vboth_words((am_vi)((am_vu)color.green_alpha >> 16));
            color = am_vpixel_add(color, am_vpixel_scale(background, clear + (clear >> 8)));
            am_vstore_bits(am_image_row(&target, y) + x,
                           am_vpixel_pack(color, nearest()) | 0xff000000);
        }
    }
}

enum { FRACTION_MASK = (1 << AM_SHIFT_BITS) - 1 };

/* Where a vector of pixels looks, as am_vpixel_blend_four wants it. */
typedef struct aim {
    am_vi index;
    am_vw right, down;
} aim;

/* A lens over one tile. Positions are pairs of words, (x, y), in the picture's pixels. */
typedef struct view {
    am_scan fields;
    am_image picture;
    am_vec2 step; /* for each pixel of the target */
    am_vw aberration;
    am_vw whole[AM_TILE_VECTORS], fraction[AM_TILE_VECTORS]; /* of each column's own x */
    aim red[AM_TILE_VECTORS], blue[AM_TILE_VECTORS];         /* red serves alone without fringes */
} view;

/* A target's pixel as a fixed-point position in the picture. */
AM_INLINE am_vi own_position(am_vf pixel, float step)
{
    return am_vtruncate(am_vpositive((pixel + 0.5f) * step - 0.5f) * (1 << AM_SHIFT_BITS) + 0.5f);
}

AM_INLINE void begin_view(view *lens, const am_lens *from, int fields, const am_tile *tile)
{
    am_scan_begin_words(&lens->fields, from->fields, fields, tile);
    lens->picture = *from->picture;
    lens->step = (am_vec2){(float)lens->picture.width / (float)tile->whole.width,
                           (float)lens->picture.height / (float)tile->whole.height};
    lens->aberration = am_vweight(am_vsplat(from->aberration));
    for (int i = 0; i < lens->fields.vectors; i++) {
        am_vi x = own_position(am_vramp(tile->left + i * AM_LANES), lens->step.x);
        lens->whole[i] = (am_vw)(x >> AM_SHIFT_BITS);
        lens->fraction[i] = (am_vw)(x & FRACTION_MASK);
    }
}

AM_INLINE aim aim_at(am_vw whole, am_vw shift, am_vw last, int stride)
{
    const uint16_t bias = AM_WORD_ZERO >> AM_SHIFT_BITS;
    am_vw place = am_vsubtract_saturating(whole + (shift >> AM_SHIFT_BITS), (am_vw){0} + bias);
    place -= am_vsubtract_saturating(place, last);
    am_vw fraction = (shift << (16 - AM_SHIFT_BITS)) & (am_vw)(place != last);
    return (aim){am_vwhole_times((am_vi)place, stride) + ((am_vi)place & 0xffff),
                 am_vfraction((am_vi)fraction) >> 10, am_vboth_high(fraction)};
}

AM_INLINE void aim_row(view *lens, int y, am_vw downward, bool fringed)
{
    const am_vi own_y = own_position(am_vsplat((float)y), lens->step.y);
    const am_vw whole_y = (am_vw)(own_y >> AM_SHIFT_BITS << 16),
                fraction_y = (am_vw)((own_y & FRACTION_MASK) << 16);
    const am_vw last =
        (am_vw)am_vsplat_bits((lens->picture.height - 1) << 16 | (lens->picture.width - 1));
    const am_vw aberration = lens->aberration,
                no_spread = am_vmultiply_high((am_vw){0} + AM_WORD_ZERO, aberration);
    for (int i = 0, count = lens->fields.vectors, stride = lens->picture.stride; i < count; i++) {
        am_vw shift = am_scan_words_at(&lens->fields, AM_OPTICS_SHIFT, i, downward);
        am_vw spread = fringed ? am_vmultiply_high(shift, aberration) - no_spread : (am_vw){0};
        am_vw whole = lens->whole[i] + whole_y;
        shift += lens->fraction[i] + fraction_y;
        lens->red[i] = aim_at(whole, shift - spread, last, stride);
        if (fringed) lens->blue[i] = aim_at(whole, shift + spread, last, stride);
    }
}

AM_INLINE am_vpixel fetch(am_image picture, const aim *at)
{
    return am_vpixel_blend_four(picture.pixels, picture.stride, &at->index, at->right, at->down);
}

/* A tile's rows are too short for the processor to see the next ones coming, so loops prefetch this
 * row, a little below their own. */
AM_INLINE const uint32_t *row_ahead(const am_image *image, int left, int y)
{
    return am_image_row(image, am_mini(y + 3, image->height - 1)) + left;
}

/* Fills a row of `colors`. Fringes take two samples, not three: green lies halfway between. The
 * slowest loop is the one with time to prefetch. */
AM_INLINE void refract_row(view *lens, int y, am_vw downward, bool fringed,
                           const uint32_t *const coming[2], am_vpixel *colors)
{
    const am_image picture = lens->picture;
    const int count = lens->fields.vectors;
    aim_row(lens, y, downward, fringed);
    for (int i = 0; i < count; i++) {
        __builtin_prefetch(coming[0] + i * AM_LANES);
        __builtin_prefetch(coming[1] + i * AM_LANES);
        colors[i] = fetch(picture, &lens->red[i]);
    }
    for (int i = 0; fringed && i < count; i++) {
        am_vpixel blue = fetch(picture, &lens->blue[i]);
        colors[i].blue_red =
            (am_vw)(((am_vu)colors[i].blue_red & 0xffff0000) | ((am_vu)blue.blue_red & 0xffff));
        colors[i].green_alpha = am_vaverage_words(colors[i].green_alpha, blue.green_alpha);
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
        const uint32_t *coming[] = {row_ahead(job->bed, tile->left, y),
                                    row_ahead(job->target, tile->left, y)};
        am_vpixel melted[AM_TILE_VECTORS];
        refract_row(&lens, y, am_vweight(am_scan_row(&lens.fields, y)), fringed, coming, melted);
        const uint32_t *bed = am_image_row(job->bed, y) + tile->left,
                       *next = row_ahead(&lens.picture, tile->left, y);
        uint32_t *row = am_image_row(job->target, y) + tile->left;
        for (int i = 0, count = lens.fields.vectors; i < count; i++) {
            __builtin_prefetch(next + i * AM_LANES);
            am_vstore_bits(row + i * AM_LANES,
                           fade_toward(am_vload_bits(bed + i * AM_LANES), melted[i], feedback));
        }
    }
}

static void melt_tiles(const void *argument, int begin, int end)
{
    const am_melt_job *job = argument;
    for (int index = begin; index < end; index++) {
        am_tile tile = am_tile_at(job->target, index);
        if (job->lens.aberration > 0)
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

typedef enum sight { SIGHT_PLAIN, SIGHT_FRINGED, SIGHT_MELTED } sight;

AM_INLINE void draw_tile(const am_water_job *job, const am_tile *tile, sight kind)
{
    /* What has melted needs no shift, so its scan starts at the second field. */
    const int skipped = kind == SIGHT_MELTED;
    const am_vw progress = am_vweight(am_vsplat(job->progress));
    const bool fading = kind == SIGHT_MELTED && job->progress > 0;
    view lens;
    begin_view(&lens,
               &(am_lens){job->lens.picture, job->lens.fields + skipped, job->lens.aberration},
               AM_OPTICS_FIELDS - skipped, tile);
    for (int y = tile->top, count = lens.fields.vectors; y < tile->bottom; y++) {
        const am_vw downward = am_vweight(am_scan_row(&lens.fields, y));
        const uint32_t *coming[] = {row_ahead(job->target, tile->left, y),
                                    row_ahead(&lens.picture, tile->left, y),
                                    fading ? row_ahead(job->later, tile->left, y) : NULL};
        am_vpixel colors[AM_TILE_VECTORS];
        if (kind != SIGHT_MELTED)
            refract_row(&lens, y, downward, kind == SIGHT_FRINGED, coming, colors);
        uint32_t *row = am_image_row(job->target, y) + tile->left;
        const uint32_t *earlier =
            kind == SIGHT_MELTED ? am_image_row(&lens.picture, y) + tile->left : NULL;
        const uint32_t *later = fading ? am_image_row(job->later, y) + tile->left : NULL;
        for (int i = 0; i < count; i++) {
            for (int k = 0; kind == SIGHT_MELTED && k < 2 + fading; k++)
                __builtin_prefetch(coming[k] + i * AM_LANES);
            am_vpixel color =
                kind == SIGHT_MELTED ? load_pixels(earlier + i * AM_LANES) : colors[i];
            if (fading) color = am_vpixel_mix(color, load_pixels(later + i * AM_LANES), progress);
            am_vstore_bits(row + i * AM_LANES,
                           light_up(color, am_scan_words_at(&lens.fields, AM_OPTICS_LIGHT - skipped,
                                                            i, downward)));
        }
    }
}

/* Constant arguments give each case a loop of its own. */
static void draw_tiles(const void *argument, int begin, int end)
{
    const am_water_job *job = argument;
    for (int index = begin; index < end; index++) {
        am_tile tile = am_tile_at(job->target, index);
        if (job->later)
            draw_tile(job, &tile, SIGHT_MELTED);
        else if (job->lens.aberration > 0)
            draw_tile(job, &tile, SIGHT_FRINGED);
        else
            draw_tile(job, &tile, SIGHT_PLAIN);
    }
}

AM_DEFINE_KERNELS(am_water_kernels) = {fit_rows, melt_tiles, draw_tiles};
