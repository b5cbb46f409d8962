#include "effects/ripple/melt.h"

#include "field/resample.h"
#include "field/tile.h"

bool am_melt_has_size(const am_melt *melt, am_size size)
{
    return melt->later.width == size.width && melt->later.height == size.height;
}

bool am_melt_copy(am_melt *copy, const am_melt *melt, const am_cpu *cpu, am_size size)
{
    if (!am_image_allocate(&copy->earlier, size.width, size.height) ||
        !am_image_allocate(&copy->later, size.width, size.height))
        return false;
    copy->ticks_left = melt->ticks_left;
    if (melt->ticks_left == 0) return true;
    if (!am_resample(cpu, &copy->later, &melt->later, AM_FIT_STRETCH)) return false;
    am_image_copy(&copy->earlier, &copy->later);
    return true;
}

void am_melt_free(am_melt *melt)
{
    am_image_free(&melt->earlier);
    am_image_free(&melt->later);
    *melt = (am_melt){0};
}

void am_melt_tick(am_melt *melt, const am_cpu *cpu, am_lens lens, float feedback, bool disturbed)
{
    const am_image *bed = lens.picture;
    const float kept = powf(feedback, 30.0f / AM_TICKS_PER_SECOND);

    if (melt->ticks_left == 0) am_image_copy(&melt->later, bed);
    /* The widest difference, of 255 levels, shrinks by that share and by a level at least. */
    melt->ticks_left =
        disturbed ? 2 + (int)am_min(logf(255) / -logf(kept), 255) : melt->ticks_left - 1;

    am_image spare = melt->earlier;
    melt->earlier = melt->later;
    melt->later = spare;
    lens.picture = &melt->earlier;
    am_melt_job job = {&melt->later, bed, lens, kept};
    am_parallel_for(cpu, am_tile_count(bed), am_tiles_across(bed),
                    AM_KERNELS(am_water_kernels, cpu->simd)->melt_tiles, &job);
}

bool am_melt_show(const am_melt *melt, float progress, am_water_job *job)
{
    if (melt->ticks_left == 0) return false;
    job->lens.picture = &melt->earlier;
    const am_size target = {job->target->width, job->target->height};
    job->later = am_melt_has_size(melt, target) ? &melt->later : NULL;
    job->progress = progress;
    return true;
}
