/* From the light that falls on the ball to the pixels that a material makes of it. */
#include "shade/matcap_kernels.h"

#include "base/pixels.h"
#include "field/scan.h"
#include "shade/ball.h"

typedef enum finish {
    METAL,   /* in a modelled room, whose light is linear */
    PICTURE, /* metal, in finished colours */
    GLAZE,   /* only the highlights, to lay over paint */
    PICTURE_GLAZE,
} finish;

/* One colour of the material. */
typedef struct channel {
    float reflectance;
    float film_cycles; /* of the oil film's colours, across the ball */
    float share;       /* of the strongest channel's reflectance */
    float table, sheen;
} channel;

/* From linear light to the display: the power 7/16, which is close to sRGB's curve. */
AM_INLINE am_vf encode(am_vf linear)
{
    am_vf root = am_vsqrt(linear + 1e-9f);
    return am_vmin(root / am_vsqrt(am_vsqrt(am_vsqrt(root))), am_vsplat(1));
}

/* Schlick's approximation, after any oil film. */
AM_INLINE am_vf fresnel(am_vf head_on, vec3 n, float film, float film_cycles)
{
    if (film > 0)
        head_on *=
            1 + film * am_vsin_turns(film_cycles * (1.9f - n.z + 0.35f * n.x - 0.5f * n.y) + 0.15f);
    am_vf grazing = (1 - n.z) * (1 - n.z);
    return am_vlerp(head_on, am_vsplat(1), grazing * grazing * (1 - n.z));
}

AM_INLINE am_vf develop_metal(am_vf seen, vec3 n, channel own, float film)
{
    /* Dim light has bounced about in the metal and is more deeply coloured. Without this, the
     * shadows of gold are olive. */
    am_vf bounced =
        am_vlerp(am_vsplat(sqrtf(own.share)), am_vsplat(1), am_vmin(seen * 0.6f, am_vsplat(1)));
    am_vf reflected =
        seen * bounced * fresnel(am_vsplat(own.reflectance), n, film, own.film_cycles);

    /* The outermost normals fade to the table and a sheen, since detail there could only alias. */
    am_vf rim = 0.8f * own.table * sqrtf(own.reflectance) +
                own.sheen * own.reflectance * (0.07f + 0.16f * n.y * n.y);
    am_vf exposed = am_vlerp(reflected, rim, am_vsmoothstep(0.40f, 0.10f, n.z));

    /* Compressing partly by the strongest channel keeps highlights the colour of the metal. */
    const float compression = 0.9f + 0.1f / am_square(am_max(own.share, 0.02f));
    return encode(exposed / am_vsqrt(1 + compression * exposed * exposed));
}

AM_INLINE am_vf develop_channel(finish kind, am_vf seen, vec3 n, channel own, float film)
{
    switch (kind) {
    case PICTURE:
        return am_vclamp(
            seen * fresnel(encode(am_vsplat(own.reflectance)), n, film / 2, own.film_cycles), 0, 1);
    case GLAZE:
        return am_vmin((0.03f * seen + 0.06f) * seen, am_vsplat(0.95f)) *
               am_vsmoothstep(0.1f, 0.6f, n.z);
    case PICTURE_GLAZE: return 0.7f * seen * seen;
    default: return develop_metal(seen, n, own, film);
    }
}

AM_INLINE void develop_tile(const am_develop_job *job, const am_tile *tile, finish kind)
{
    const am_rgb f0 = job->material.reflectance;
    const float strongest = am_max(am_rgb_strongest(f0), 1e-6f), film = job->material.film;
    const channel red = {f0.r, 1.15f, f0.r / strongest, job->table.r, job->sheen.r},
                  green = {f0.g, 1.33f, f0.g / strongest, job->table.g, job->sheen.g},
                  blue = {f0.b, 1.53f, f0.b / strongest, job->table.b, job->sheen.b};
    am_scan scan;
    am_scan_begin(&scan, job->light, 3, tile);
    for (int y = tile->top; y < tile->bottom; y++) {
        am_vf down = am_scan_row(&scan, y);
        for (int i = 0, x = tile->left; x < tile->right; i++, x += AM_LANES) {
            vec3 n = ball_normal(x, y);
            am_vpixel pixel = am_vpixel_from(
                develop_channel(kind, am_scan_at(&scan, 0, i, down), n, red, film),
                develop_channel(kind, am_scan_at(&scan, 1, i, down), n, green, film),
                develop_channel(kind, am_scan_at(&scan, 2, i, down), n, blue, film), am_vsplat(1));
            am_vstore_bits(am_image_row(job->target, y) + x,
                           am_vpixel_pack(pixel, (am_vw){0} + 128));
        }
    }
}

/* Video is developed afresh for each of its frames, so that case has a loop of its own. */
static void develop_tiles(const void *argument, int begin, int end)
{
    const am_develop_job *job = argument;
    for (int index = begin; index < end; index++) {
        am_tile tile = am_tile_at(job->target, index);
        if (job->glaze)
            develop_tile(job, &tile, job->photographed ? PICTURE_GLAZE : GLAZE);
        else if (job->photographed)
            develop_tile(job, &tile, PICTURE);
        else
            develop_tile(job, &tile, METAL);
    }
}

AM_DEFINE_KERNELS(am_develop_kernels) = {develop_tiles};
