#include "field/blur.h"

am_blur_job am_blur_plan(const am_grid *target, const am_grid *source, float sigma)
{
    am_blur_job job = {
        target, source, am_clampi((int)(2.5f * sigma + 0.5f), 1, AM_MAX_BLUR_RADIUS), {1}};
    float total = 1;
    for (int i = 1; i <= job.radius; i++) {
        job.weights[i] = expf(-0.5f * am_square((float)i / sigma));
        total += 2 * job.weights[i];
    }
    for (int i = 0; i <= job.radius; i++)
        job.weights[i] /= total;
    return job;
}

void am_blur(const am_cpu *cpu, const am_grid *target, const am_grid *source, float sigma)
{
    am_blur_job job = am_blur_plan(target, source, sigma);
    am_parallel_for(cpu, target->height, am_rows_per_band(target),
                    AM_KERNELS(am_blur_kernels, cpu->simd)->blur_rows, &job);
}

void am_halve(const am_cpu *cpu, const am_grid *target, const am_grid *source)
{
    am_blur_job job = {.target = target, .source = source};
    am_parallel_for(cpu, target->height, am_rows_per_band(target),
                    AM_KERNELS(am_blur_kernels, cpu->simd)->halve_rows, &job);
}
