/* Both shadows are the body's outline, blurred: a little for the line where it meets the table, and
 * a lot, on a quarter-size grid, for the light that it blocks. */
#include "shade/shadow.h"

#include "field/blur.h"

/* In short sides: each shadow's softness, and how far it falls down the picture. */
#define CONTACT_SIGMA 0.0048f
#define CONTACT_DROP 0.004f
#define WIDE_SIGMA 0.028f
#define WIDE_DROP 0.018f

#define WIDEST_SIGMA 3.4f /* cells */

typedef struct contact_job {
    const am_blur_kernels *kernels;
    am_blur_job blur, to_half, to_quarter;
} contact_job;

/* Blurs a band and shrinks it while it is in the cache. Bands start on multiples of four. */
static void blur_and_shrink(const void *argument, int begin, int end)
{
    const contact_job *job = argument;
    job->kernels->blur_rows(&job->blur, begin, end);
    job->kernels->halve_rows(&job->to_half, begin / 2, am_divide_up(end, 2));
    job->kernels->halve_rows(&job->to_quarter, begin / 4, am_divide_up(end, 4));
}

const am_grid *am_cast_shadows(const am_cpu *cpu, const am_surface *surface, am_vec2 world,
                               const am_display_settings *display)
{
    const am_shadow_kernels *kernels = AM_KERNELS(am_shadow_kernels, cpu->simd);
    const am_grid *contact = &surface->fields[AM_SURFACE_CONTACT], *quarter = surface->quarter;
    const int grain = am_round_up(am_rows_per_band(contact), 4);
    const float cell = world.y / (float)contact->height;

    am_shadow_job job = {surface, cell, (int)lroundf(CONTACT_DROP / cell), display->shadow,
                         display->background ? display->vignette : 0};
    am_parallel_for(cpu, contact->height, grain, kernels->survey, &job);

    contact_job blurring = {
        AM_KERNELS(am_blur_kernels, cpu->simd),
        am_blur_plan(contact, &surface->cover, am_clamp(CONTACT_SIGMA / cell, 0.9f, WIDEST_SIGMA)),
        {.target = &surface->half, .source = contact},
        {.target = &quarter[0], .source = &surface->half},
    };
    am_parallel_for(cpu, contact->height, grain, blur_and_shrink, &blurring);

    am_blur(cpu, &quarter[1], &quarter[0], am_clamp(WIDE_SIGMA / (4 * cell), 1, WIDEST_SIGMA));
    job.drop = (int)lroundf(WIDE_DROP / (4 * cell));
    kernels->darken(&job, 0, quarter->height);
    am_lap(cpu, "shadows");
    return &quarter[0];
}
