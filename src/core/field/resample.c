/* Scaling pictures with a tent filter: bilinear when enlarging, widened to the step when shrinking.
 *
 * Each target row is a weighted sum of source rows, which is then filtered along its length. */
#include "field/resample.h"

#include "base/maths.h"
#include "base/memory.h"
#include "field/resample_kernels.h"

/* The part of the source that is shown, as a step and an origin on each axis. */
static void fit_axes(am_resample_job *job, am_fit fit)
{
    const am_image *source = job->source, *target = job->target;
    float step_x = (float)source->width / (float)target->width;
    float step_y = (float)source->height / (float)target->height;
    if (fit == AM_FIT_COVER) step_x = step_y = am_min(step_x, step_y);
    job->across = (am_resample_axis){source->width, step_x,
                                     ((float)source->width - step_x * (float)target->width) / 2};
    job->down = (am_resample_axis){source->height, step_y,
                                   ((float)source->height - step_y * (float)target->height) / 2};
}

bool am_resample(const am_cpu *cpu, am_image *target, const am_image *source, am_fit fit)
{
    enum { BANDS = 8 };
    am_resample_job job = {.target = target, .source = source};
    fit_axes(&job, fit);
    job.grain = am_divide_up(target->height, cpu->pool ? BANDS : 1);
    job.taps = am_resample_taps(job.across);
    job.sum_stride = 4 * am_round_up(source->width, AM_ROW_MULTIPLE);

    int *firsts = am_allocate(target->width, sizeof *firsts);
    float *weights = am_allocate((size_t)target->width * job.taps, sizeof *weights);
    job.sums = am_allocate((size_t)BANDS * job.sum_stride, sizeof *job.sums);
    bool allocated = firsts && weights && job.sums;
    if (allocated) {
        for (int x = 0; x < target->width; x++) {
            am_tent tent = am_tent_at(job.across, x);
            firsts[x] = tent.first;
            for (int tap = 0; tap < job.taps; tap++)
                weights[x * job.taps + tap] = am_tent_weight(tent, tap);
        }
        job.firsts = firsts;
        job.weights = weights;
        am_parallel_for(cpu, target->height, job.grain,
                        AM_KERNELS(am_resample_kernels, cpu->simd)->rows, &job);
    }
    am_free(firsts);
    am_free(weights);
    am_free(job.sums);
    return allocated;
}

bool am_image_resample(am_image *target, const am_image *source, am_fit fit)
{
    return am_resample(&(am_cpu){.simd = am_best_simd()}, target, source, fit);
}
