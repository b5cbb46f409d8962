#include "shade/bloom.h"

#include "field/blur.h"

bool am_bloom_allocate(am_bloom *bloom, am_size size)
{
    am_size half = am_size_halved(size);
    return am_grids_allocate(&bloom->light, 1, size) &&
           am_grids_allocate(bloom->half, AM_COUNT(bloom->half), half) &&
           am_grids_allocate(bloom->quarter, AM_COUNT(bloom->quarter), am_size_halved(half));
}

void am_bloom_free(am_bloom *bloom)
{
    am_grids_free(&bloom->light, 1);
    am_grids_free(bloom->half, AM_COUNT(bloom->half));
    am_grids_free(bloom->quarter, AM_COUNT(bloom->quarter));
}

/* Each pass adds a copy enlarged twice as far as the last, so five passes lay down 32 copies. */
static const am_grid *cast_rays(const am_bloom *bloom, const am_bloom_kernels *kernels,
                                const am_grid *light)
{
    float zoom = 1.028f, dimming = 0.96f;
    for (int pass = 0; pass < 5; pass++) {
        const am_grid *longer = &bloom->half[1 + pass % 2];
        kernels->add_zoomed(longer, light, 1 / (1 + dimming), light, dimming / (1 + dimming), zoom);
        light = longer;
        zoom *= zoom;
        dimming *= dimming;
    }
    return light;
}

void am_bloom_spread(const am_bloom *bloom, am_simd simd, float halo, float rays,
                     const am_grid *glow)
{
    const am_cpu cpu = {.simd = simd};
    const am_bloom_kernels *kernels = AM_KERNELS(am_bloom_kernels, simd);
    const am_grid *light = &bloom->half[0], *wide = &bloom->quarter[0];
    am_halve(&cpu, light, &bloom->light);
    am_blur(&cpu, glow, light, 1.8f);
    am_halve(&cpu, wide, glow);
    am_blur(&cpu, &bloom->quarter[1], wide, 3);
    am_blur(&cpu, wide, &bloom->quarter[1], 3);
    kernels->add_zoomed(glow, glow, 0.45f * halo, wide, 0.55f * halo, 1);
    if (rays > 0) kernels->add_zoomed(glow, glow, 1, cast_rays(bloom, kernels, light), rays, 1);
}
