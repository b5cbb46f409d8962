/* The passes that touch every pixel: looking through the water, and lighting it. */
#include "effects/ripple/water_kernels.h"

#include "base/pixels.h"
#include "field/scan.h"

/* Toward the sun, across the picture. */
#define SUN_X (-0.6f)
#define SUN_Y (-0.8f)

/* am_vpixel_sample rounds positions down to 1/256, which would make feedback creep. */
#define HALF_A_STEP (0.5f / 256)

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
    const float left =
        ((float)source.width - job.step * (float)(target.width - 1) - 1) / 2 + HALF_A_STEP;
    const float top =
        ((float)source.height - job.step * (float)(target.height - 1) - 1) / 2 + HALF_A_STEP;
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

/* A lens, in the pixels of its picture. */
typedef struct view {
    am_image picture;
    am_vec2 step; /* for each pixel of the target */
    float reach, aberration;
} view;

AM_INLINE view view_of(const am_lens *lens, const am_image *target)
{
    const am_image *picture = lens->picture;
    return (view){*picture,
                  {(float)picture->width / (float)target->width,
                   (float)picture->height / (float)target->height},
                  lens->refraction * (float)am_mini(picture->width, picture->height),
                  lens->aberration};
}

AM_INLINE float view_row(const view *lens, int y)
{
    return ((float)y + 0.5f) * lens->step.y - 0.5f + HALF_A_STEP;
}
AM_INLINE am_vf view_columns(const view *lens, int x)
{
    return (am_vramp(x) + 0.5f) * lens->step.x - 0.5f + HALF_A_STEP;
}

/* Fringes take two samples, not three: green lies halfway between red and blue. */
AM_INLINE am_vpixel refract(const view *lens, am_vf x, float y, am_vf slope_x, am_vf slope_y,
                            bool fringed)
{
    if (!fringed)
        return sample_clamped(&lens->picture, x + lens->reach * slope_x, y + lens->reach * slope_y);
    float least = lens->reach * (1 - lens->aberration), most = lens->reach * (1 + lens->aberration);
    am_vpixel red = sample_clamped(&lens->picture, x + least * slope_x, y + least * slope_y);
    am_vpixel blue = sample_clamped(&lens->picture, x + most * slope_x, y + most * slope_y);
    return (am_vpixel){
        (am_vw)(((am_vu)red.blue_red & 0xffff0000) | ((am_vu)blue.blue_red & 0xffff)),
        (red.green_alpha >> 1) + (blue.green_alpha >> 1)};
}

/* Mixes, and rounds toward the bed. Rounding to the nearest level would leave a ghost for ever. */
AM_INLINE am_vw fade_toward(am_vw bed, am_vw melted, am_vw feedback)
{
    am_vw mixed = bed - am_vmultiply_high(bed, feedback) + am_vmultiply_high(melted, feedback);
    return mixed + ((am_vw)(mixed <= bed) >> 8);
}

AM_INLINE void melt_tile(const am_melt_job *job, const am_tile *tile, bool fringed)
{
    const view lens = view_of(&job->lens, job->target);
    const am_vw feedback = am_vweight(am_vsplat(job->feedback));
    am_scan scan;
    am_scan_begin(&scan, job->lens.fields, AM_WATER_CAUSTICS, tile);
    for (int y = tile->top; y < tile->bottom; y++) {
        const am_vf downward = am_scan_row(&scan, y);
        const uint32_t *bed = am_image_row(job->bed, y) + tile->left;
        uint32_t *row = am_image_row(job->target, y) + tile->left;
        am_vf columns = view_columns(&lens, tile->left);
        for (int i = 0, count = scan.vectors; i < count; i++) {
            am_vpixel melted = refract(&lens, columns, view_row(&lens, y),
                                       am_scan_at(&scan, AM_WATER_SLOPE_X, i, downward),
                                       am_scan_at(&scan, AM_WATER_SLOPE_Y, i, downward), fringed);
            am_vpixel still = load_pixels(bed + i * AM_LANES);
            am_vw blue_red = fade_toward(still.blue_red, melted.blue_red, feedback),
                  green_alpha = fade_toward(still.green_alpha, melted.green_alpha, feedback);
            am_vstore_bits(row + i * AM_LANES, (am_vu)(blue_red >> 8 | (green_alpha & 0xff00)));
            columns += AM_LANES;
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

/* What the surface does to the colour beneath it: scales it, then lays white over it. */
typedef struct lighting {
    am_vf gain, shine;
} lighting;

AM_INLINE lighting light_surface(am_vf slope_x, am_vf slope_y, float specular, float ink)
{
    const float mirror_slope = 0.2f, glint_size = 0.085f; /* where the sun itself is reflected */
    am_vf sunward = -SUN_X * slope_x - SUN_Y * slope_y,
          steepness = slope_x * slope_x + slope_y * slope_y;
    am_vf miss = steepness - 2 * mirror_slope * sunward + mirror_slope * mirror_slope;
    am_vf glint = am_vpositive(1 - miss * (1 / (glint_size * glint_size)));
    /* Faint ripples must still show, so the response to slope is steep at first and then levels
     * off. */
    am_vf easing = am_vrsqrt(steepness + 0.03f), relief = sunward * easing,
          tilt = steepness * easing * easing;
    am_vf sky =
        am_vpositive(relief) + 0.5f * am_vpositive((SUN_X * slope_y - SUN_Y * slope_x) * easing);
    return (lighting){1 + 0.3f * specular * relief - ink * tilt * tilt,
                      specular * (0.6f * glint * glint + sky * (0.08f + 0.16f * sky))};
}

/* `light` is 1 under flat water, and has no bound at a focus, so it is eased toward a limit. */
AM_INLINE lighting add_caustics(lighting surface, am_vf light, float strength)
{
    am_vf excess = light - 1, focus = strength * excess * am_vrsqrt(excess * excess + 12);
    return (lighting){surface.gain * (1 + 0.85f * focus),
                      surface.shine + 0.3f * focus * am_vpositive(focus)};
}

/* Works at half scale, so that a gain of up to 2 fits in a weight. */
AM_INLINE am_vu apply_light(am_vpixel color, lighting light)
{
    am_vw gain = am_vboth_words(am_vtruncate(am_vclamp(light.gain, 0, 1.999f) * 32768));
    am_vw shine = am_vweight(am_vmin(light.shine, am_vsplat(1)));
    am_vpixel half = am_vpixel_scale(color, gain);
    return am_vpixel_pack(am_vpixel_add(am_vpixel_add(half, half), (am_vpixel){shine, shine}),
                          nearest()) |
           0xff000000;
}

typedef enum sight { SIGHT_PLAIN, SIGHT_FRINGED, SIGHT_MELTED } sight;

AM_INLINE void draw_tile(const am_water_job *job, const am_tile *tile, sight kind, bool sunlit)
{
    const view lens = view_of(&job->lens, job->target);
    const float specular = job->specular, ink = job->ink, caustics = job->caustics;
    const am_vw progress = am_vweight(am_vsplat(job->progress));
    const am_image later = job->later && job->progress > 0 ? *job->later : lens.picture;
    am_scan scan;
    am_scan_begin(&scan, job->lens.fields, sunlit ? AM_WATER_FIELDS : AM_WATER_CAUSTICS, tile);
    for (int y = tile->top; y < tile->bottom; y++) {
        const am_vf downward = am_scan_row(&scan, y);
        uint32_t *row = am_image_row(job->target, y);
        am_vf columns = view_columns(&lens, tile->left);
        for (int i = 0, count = scan.vectors; i < count; i++) {
            const int x = tile->left + i * AM_LANES;
            am_vf slope_x = am_scan_at(&scan, AM_WATER_SLOPE_X, i, downward),
                  slope_y = am_scan_at(&scan, AM_WATER_SLOPE_Y, i, downward);
            am_vpixel color =
                kind == SIGHT_MELTED
                    ? am_vpixel_mix(load_pixels(am_image_row(&lens.picture, y) + x),
                                    load_pixels(am_image_row(&later, y) + x), progress)
                    : refract(&lens, columns, view_row(&lens, y), slope_x, slope_y,
                              kind == SIGHT_FRINGED);
            lighting light = light_surface(slope_x, slope_y, specular, ink);
            if (sunlit)
                light = add_caustics(light, am_scan_at(&scan, AM_WATER_CAUSTICS, i, downward),
                                     caustics);
            am_vstore_bits(row + x, apply_light(color, light));
            columns += AM_LANES * lens.step.x;
        }
    }
}

/* Constant arguments give each case a loop of its own. */
AM_INLINE void draw_tile_lit(const am_water_job *job, const am_tile *tile, bool sunlit)
{
    if (job->later)
        draw_tile(job, tile, SIGHT_MELTED, sunlit);
    else if (job->lens.aberration > 0)
        draw_tile(job, tile, SIGHT_FRINGED, sunlit);
    else
        draw_tile(job, tile, SIGHT_PLAIN, sunlit);
}

static void draw_tiles(const void *argument, int begin, int end)
{
    const am_water_job *job = argument;
    for (int index = begin; index < end; index++) {
        am_tile tile = am_tile_at(job->target, index);
        if (job->caustics > 0)
            draw_tile_lit(job, &tile, true);
        else
            draw_tile_lit(job, &tile, false);
    }
}

AM_DEFINE_KERNELS(am_water_kernels) = {fit_rows, melt_tiles, draw_tiles};
