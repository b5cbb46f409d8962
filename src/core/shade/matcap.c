/* Baking: reflect the room in a mirror ball, blur that by the roughness while it is still linear
 * light, develop it with the material, and shrink the result to make the smaller levels. */
#include "shade/matcap.h"

#include "field/blur.h"
#include "field/resample.h"
#include "field/tile.h"
#include "shade/matcap_kernels.h"

#include <stdlib.h>
#include <string.h>

enum { BLUR_LEVELS = 5, CHANNELS = 3 };

/* All that a bake depends on. It has no padding, so it can be compared as bytes. */
typedef struct recipe {
    uint64_t revision;
    uint32_t material, environment, tint, background, glaze, has_picture;
    float roughness;
    am_bands bands;
} recipe;

struct am_matcap {
    am_image atlas;
    am_image picture;                         /* the reflected picture, scaled to suit */
    am_grid light[BLUR_LEVELS][CHANNELS + 1]; /* each level half the last, with one grid spare */
    bool baked;
    unsigned char baked_from[sizeof(recipe)];
};

am_matcap *am_matcap_create(void)
{
    am_matcap *matcap = calloc(1, sizeof *matcap);

    bool allocated = matcap &&
                     am_image_allocate(&matcap->atlas, AM_ATLAS_STRIDE, 2 * AM_MATCAP_SIZE) &&
                     am_image_allocate(&matcap->picture, 2 * AM_MATCAP_SIZE, AM_MATCAP_SIZE);
    for (int level = 0; allocated && level < BLUR_LEVELS; level++) {
        int side = AM_MATCAP_SIZE >> level;
        allocated = am_grids_allocate(matcap->light[level], CHANNELS + 1, (am_size){side, side});
    }
    if (allocated) return matcap;
    am_matcap_destroy(matcap);
    return NULL;
}

void am_matcap_destroy(am_matcap *matcap)
{
    if (!matcap) return;
    am_image_free(&matcap->atlas);
    am_image_free(&matcap->picture);
    for (int level = 0; level < BLUR_LEVELS; level++)
        am_grids_free(matcap->light[level], CHANNELS + 1);
    free(matcap);
}

static am_projection projection_of(const am_image *picture)
{
    float shape = (float)picture->width / (float)picture->height;
    if (fabsf(shape - 1) < 0.02f) return AM_PROJECTION_BALL;
    return fabsf(shape - 2) < 0.02f ? AM_PROJECTION_PANORAMA : AM_PROJECTION_WALL;
}

/* The part of `picture` to reflect: its middle square, unless it is a panorama. */
static am_image crop(const am_image *picture, am_projection projection)
{
    if (projection == AM_PROJECTION_PANORAMA) return *picture;
    int side = am_mini(picture->width, picture->height);
    return (am_image){am_image_row(picture, (picture->height - side) / 2) +
                          (picture->width - side) / 2,
                      side, side, picture->stride};
}

static const am_environment *room_of(const am_studio *studio)
{
    return am_environment_at(am_maxi(studio->metal->environment, 0));
}

/* Fills the top level of light. Returns whether it came from finished colours. A glaze shows little
 * but the lamps, since a horizon would draw an outline on every blob. */
static bool mirror(const am_cpu *cpu, const am_studio *studio, bool glaze)
{
    const am_mirror_kernels *kernels = AM_KERNELS(am_mirror_kernels, cpu->simd);
    am_mirror_job job = {.light = studio->matcap->light[0],
                         .environment = room_of(studio),
                         .dome = glaze ? 0.3f : 1,
                         .bands = &studio->metal->bands};
    am_task *task = job.bands->count ? kernels->bands : kernels->environment;
    if (studio->reflected) {
        task = kernels->picture;
        job.projection = projection_of(studio->reflected);
        job.picture = crop(studio->reflected, job.projection);

        /* A large picture would alias, unless it is shrunk first. */
        am_image shrunk = crop(&studio->matcap->picture, job.projection);
        if (job.picture.height > 3 * AM_MATCAP_SIZE / 2 &&
            am_resample(cpu, &shrunk, &job.picture, AM_FIT_STRETCH))
            job.picture = shrunk;
    }
    am_parallel_for(cpu, AM_MATCAP_SIZE, 16, task, &job);
    return task != kernels->environment;
}

/* Blurs the light, at the finest level where a short blur is wide enough, and returns that level.
 */
static const am_grid *roughen(const am_cpu *cpu, am_matcap *matcap, float roughness)
{
    float sigma = 0.6f + 50 * roughness * sqrtf(roughness);
    int level = 0;
    for (; sigma > 3.2f && level < BLUR_LEVELS - 1; level++) {
        for (int channel = 0; channel < CHANNELS; channel++)
            am_halve(cpu, &matcap->light[level + 1][channel], &matcap->light[level][channel]);
        sigma /= 2;
    }
    /* Each channel moves up one grid, into the one that has just been vacated. */
    const am_grid *light = matcap->light[level];
    for (int channel = CHANNELS - 1; channel >= 0; channel--)
        am_blur(cpu, &light[channel + 1], &light[channel], sigma);
    return light + 1;
}

static am_material material_of(const am_metal_settings *metal)
{

    am_material material = *am_material_at(metal->material);
    am_rgb tint = am_rgb_linear(metal->tint), plain = material.reflectance;
    material.reflectance = (am_rgb){plain.r * tint.r, plain.g * tint.g, plain.b * tint.b};
    return material;
}

static am_image atlas_level(const am_image *atlas, int level)
{
    int side = AM_MATCAP_SIZE >> level;
    return (am_image){am_image_row(atlas, 2 * (AM_MATCAP_SIZE - side)), side, side, atlas->stride};
}

static bool bake(const am_cpu *cpu, const am_studio *studio, bool glaze)
{
    am_image larger = atlas_level(&studio->matcap->atlas, 0);
    am_develop_job job = {
        .material = material_of(studio->metal), .glaze = glaze, .target = &larger};
    job.photographed = mirror(cpu, studio, glaze);
    bool sharp = job.photographed && studio->metal->roughness == 0; /* and smooth already */
    job.light =
        sharp ? studio->matcap->light[0] : roughen(cpu, studio->matcap, studio->metal->roughness);
    job.table = am_rgb_linear(studio->display->background);
    job.sheen = room_of(studio)->sheen;
    am_parallel_for(cpu, am_tile_count(&larger), 2,
                    AM_KERNELS(am_develop_kernels, cpu->simd)->tiles, &job);

    for (int level = 1; level < AM_MATCAP_LEVELS; level++) {
        am_image smaller = atlas_level(&studio->matcap->atlas, level);
        if (!am_resample(cpu, &smaller, &larger, AM_FIT_STRETCH)) return false;
        larger = smaller;
    }
    return true;
}

const am_image *am_matcap_atlas(const am_cpu *cpu, const am_studio *studio, bool glaze)
{
    const am_metal_settings *metal = studio->metal;
    recipe wanted = {studio->revision,
                     metal->material,
                     metal->environment,
                     metal->tint,
                     studio->display->background,
                     glaze,
                     studio->reflected != NULL,
                     metal->roughness,
                     metal->bands};
    am_matcap *matcap = studio->matcap;
    if (!matcap->baked ||
        memcmp(matcap->baked_from, (const unsigned char *)&wanted, sizeof wanted) != 0) {
        matcap->baked = bake(cpu, studio, glaze);
        memcpy(matcap->baked_from, &wanted, sizeof wanted);
        am_lap(cpu, "matcap");
    }
    return &matcap->atlas;
}
