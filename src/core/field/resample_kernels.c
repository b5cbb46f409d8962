#include "field/resample_kernels.h"

#include <string.h>

/* One pixel's four channels. */
typedef float channels __attribute__((vector_size(16)));
typedef int32_t whole_channels __attribute__((vector_size(16)));

/* Left to the compiler to vectorise, since the caller's rows need not be padded. */
static void add_row(float *restrict sum, const uint8_t *restrict bytes, int count, float weight)
{
    for (int i = 0; i < count; i++)
        sum[i] += weight * (float)bytes[i];
}

static inline void filter_row(const am_resample_job *job, const channels *sum, uint32_t *row,
                              int taps)
{
    const int width = job->target->width;
    for (int x = 0; x < width; x++) {
        const channels *from = sum + job->firsts[x];
        const float *weights = job->weights + x * taps;
        channels total = {0.5f, 0.5f, 0.5f, 0.5f};
        for (int tap = 0; tap < taps; tap++)
            total += weights[tap] * from[tap];
        whole_channels whole = __builtin_convertvector(total, whole_channels);
        uint64_t halves[2];
        memcpy(halves, &whole, sizeof halves);
        uint64_t folded = halves[0] | halves[1] << 16;
        row[x] = (uint32_t)(folded | folded >> 24);
    }
}

static void resample_rows(const void *argument, int begin, int end)
{
    const am_resample_job *job = argument;
    float *sum = job->sums + (ptrdiff_t)(begin / job->grain) * job->sum_stride;
    const int count = 4 * job->source->width, taps = am_resample_taps(job->down);
    for (int y = begin; y < end; y++) {
        am_tent tent = am_tent_at(job->down, y);
        memset(sum, 0, count * sizeof *sum);
        for (int tap = 0; tap < taps; tap++) {
            float weight = am_tent_weight(tent, tap);
            if (weight > 0)
                add_row(sum, (const uint8_t *)am_image_row(job->source, tent.first + tap), count,
                        weight);
        }
        /* Enlarging and halving are common enough to have their taps unrolled. */
        const channels *pixels = (const channels *)(void *)sum;
        uint32_t *row = am_image_row(job->target, y);
        if (job->taps == 2)
            filter_row(job, pixels, row, 2);
        else if (job->taps == 4)
            filter_row(job, pixels, row, 4);
        else
            filter_row(job, pixels, row, job->taps);
    }
}

AM_DEFINE_KERNELS(am_resample_kernels) = {resample_rows};
