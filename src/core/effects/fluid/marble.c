#include "effects/fluid/marble.h"

#include "field/resample.h"

/* Positions in the dye are too coarse to tell more pixels apart. */
enum { LONGEST_SIDE = 4096 };

static bool fill_atlas(const am_marble *marble, const am_cpu *cpu)
{
    am_image larger = *am_picture_image(marble->picture);
    am_size size = marble->size;
    for (int level = 0; level < AM_MARBLE_LEVELS; level++, size = am_size_halved(size)) {
        int top = marble->atlas.height - (marble->atlas.height >> level);
        am_image copy = {am_image_row(&marble->atlas, top), size.width, size.height,
                         marble->atlas.stride};
        if (!am_resample(cpu, &copy, &larger, level == 0 ? AM_FIT_COVER : AM_FIT_STRETCH))
            return false;
        larger = copy;
    }
    return true;
}

bool am_marble_load(am_marble *marble, const am_cpu *cpu, am_picture *picture, am_size pixels)
{
    int shrink = am_divide_up(am_maxi(pixels.width, pixels.height), LONGEST_SIDE);
    am_size size = {am_divide_up(pixels.width, shrink), am_divide_up(pixels.height, shrink)};
    if (picture == marble->picture && size.width == marble->size.width &&
        size.height == marble->size.height)
        return true;

    /* Every copy starts on a whole row, and has a spare row and column for interpolation. */
    const int step = 1 << AM_MARBLE_LEVELS, rows = 2 * am_round_up(size.height + step, step);
    am_marble next = {am_picture_retain(picture), size, {0}};
    bool loaded = !picture ||
                  (am_image_allocate(&next.atlas, size.width + 1, rows) && fill_atlas(&next, cpu));
    am_marble_free(loaded ? marble : &next);
    if (loaded) *marble = next;
    return loaded;
}

void am_marble_free(am_marble *marble)
{
    am_picture_release(marble->picture);
    am_image_free(&marble->atlas);
    *marble = (am_marble){0};
}

void am_marble_draw(const am_cpu *cpu, const am_marble_job *job)
{
    am_parallel_for(cpu, am_dye_tile_count(job->target), 2,
                    AM_KERNELS(am_marble_kernels, cpu->simd)->shade, job);
    am_lap(cpu, "shade");
}
