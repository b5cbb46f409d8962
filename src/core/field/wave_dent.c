/* Touching a wave. A dent is added to both heights, so it shows at once and starts from rest. */
#include "field/wave_kernels.h"

/* Finer rings than this feel the grid, and come out square. */
#define CELLS_PER_RING 5.0f

static am_vec2 to_cells(const am_wave *wave, am_vec2 point)
{
    return (am_vec2){point.x / wave->world.x * (float)wave->grids->width - 0.5f,
                     point.y / wave->world.y * (float)wave->grids->height - 0.5f};
}

/* How far a groove extends beyond its line, across and down. */
static am_vec2 groove_reach(const am_wave_dent_job *job, float length)
{
    float x = fabsf(job->to.x - job->from.x) / length, y = fabsf(job->to.y - job->from.y) / length;
    float aside = job->dent.radius, along = job->taper + aside / 2;
    return (am_vec2){x * along + y * aside, y * along + x * aside};
}

static void press(const am_cpu *cpu, am_wave *wave, am_vec2 from, am_vec2 to, am_dent dent)
{
    const am_grid *grids = wave->grids;
    dent.radius =
        am_max(dent.radius / wave->world.y * (float)grids->height, CELLS_PER_RING * dent.rings);
    /* Ends sharper than a tick's travel would print each tick into the wake, like a tyre's tread.
     */
    const float length = am_distance(from, to);
    am_wave_dent_job job = {grids, from, to, dent,
                            .taper = am_clamp(1.5f * length, 0.2f * dent.radius, 3 * dent.radius)};

    /* The border is dented with the rest. */
    const am_vec2 reach =
        length > 0 ? groove_reach(&job, length) : (am_vec2){dent.radius, dent.radius};
    job.left = am_maxi((int)(am_min(from.x, to.x) - reach.x), -1);
    job.top = am_maxi((int)(am_min(from.y, to.y) - reach.y), -1);
    job.right = am_mini((int)(am_max(from.x, to.x) + reach.x), grids->width) + 1;
    int bottom = am_mini((int)(am_max(from.y, to.y) + reach.y), grids->height) + 1;
    if (job.left >= job.right || job.top >= bottom || dent.depth == 0) return;

    const int cells_per_band = 8192;
    am_parallel_for(cpu, bottom - job.top, am_divide_up(cells_per_band, job.right - job.left),
                    AM_KERNELS(am_wave_kernels, cpu->simd)->dent_rows, &job);
    wave->moving = true;
    wave->calm_seconds = 0;
}

void am_wave_drop(const am_cpu *cpu, am_wave *wave, am_vec2 centre, am_dent dent)
{
    press(cpu, wave, to_cells(wave, centre), to_cells(wave, centre), dent);
}

void am_wave_plough(const am_cpu *cpu, am_wave *wave, am_vec2 from, am_vec2 to, am_dent dent)
{
    from = to_cells(wave, from);
    to = to_cells(wave, to);
    if (am_distance(from, to) > 0) press(cpu, wave, from, to, dent);
}

void am_wave_stroke(const am_cpu *cpu, am_wave *wave, const am_stroke *stroke, float steepness)
{
    if (stroke->kind == AM_STROKE_HOVER) return;
    const float brisk = 1.2f; /* short sides a second */
    float speed = am_length(stroke->velocity), radius = 1.7f * stroke->radius, rings = 2;
    float depth = (stroke->kind == AM_STROKE_PULL ? -1.0f : 1.0f) * stroke->force * steepness *
                  radius / (7 * rings);
    if (stroke->pressed) am_wave_drop(cpu, wave, stroke->from, (am_dent){radius, depth, rings});
    am_wave_plough(cpu, wave, stroke->from, stroke->to,
                   (am_dent){radius, depth * (0.2f + 1.6f * speed / (speed + brisk)), rings});
}

void am_wave_swell(const am_cpu *cpu, am_wave *wave, am_stroke stroke, float steepness)
{
    const float radius = 0.07f + stroke.radius, rings = 2.5f;
    if (stroke.pressed)
        am_wave_drop(cpu, wave, stroke.from,
                     (am_dent){radius, 6 * stroke.force * steepness * radius / (7 * rings), rings});
    stroke.pressed = false;
    stroke.radius += 0.04f;
    am_wave_stroke(cpu, wave, &stroke, steepness);
}
