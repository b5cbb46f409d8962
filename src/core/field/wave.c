/* Leapfrog integration of  h'' = speed² lap h - 2 damping h' + nu lap h'. */
#include "field/wave.h"

#include "field/stretch.h"
#include "field/wave_kernels.h"

/* Kinematic viscosity at a setting of 1, in short sides squared a second. */
#define HONEY 0.003f
/* The scheme is stable while tension + 2 friction stays under 3/8 (1 + inertia). */
#define STABLE_SHARE 0.94f
/* Water smoother than this RMS slope for this many seconds is made exactly flat. */
#define CALM_ROUGHNESS 2e-4f
#define CALM_SECONDS 0.4f

enum { MAX_BANDS = 64 };

static const am_wave_kernels *kernels(const am_cpu *cpu)
{
    return AM_KERNELS(am_wave_kernels, cpu->simd);
}
static float cells_per_unit(const am_wave *wave)
{
    return (float)wave->grids->height / wave->world.y;
}

bool am_wave_resize(const am_cpu *cpu, am_wave *wave, am_vec2 world, int resolution)
{
    am_size size = am_size_for_world(world, resolution);
    if (!am_grid_has_size(wave->grids, size)) {
        am_wave resized = *wave;
        if (!am_grids_allocate(resized.grids, AM_WAVE_GRIDS, size)) return false;
        for (int i = AM_WAVE_NOW; wave->moving && i <= AM_WAVE_BEFORE; i++) {
            am_stretch(cpu, &resized.grids[i], &wave->grids[i]);
            am_grid_extend(&resized.grids[i]);
        }
        am_wave_free(wave);
        *wave = resized;
    }
    wave->world = world;
    return true;
}

void am_wave_free(am_wave *wave)
{
    am_grids_free(wave->grids, AM_WAVE_GRIDS);
    *wave = (am_wave){0};
}

void am_wave_flatten(am_wave *wave)
{
    for (int i = 0; i < AM_WAVE_GRIDS; i++)
        am_grid_clear(&wave->grids[i]);
    wave->substep = wave->courant = wave->roughness = wave->calm_seconds = 0;
    wave->moving = false;
}

static void scale(const am_cpu *cpu, const am_wave_scale_job *job)
{
    am_parallel_for(cpu, job->grids->height + 2, am_rows_per_band(job->grids),
                    kernels(cpu)->scale_rows, job);
}

/* Cuts `seconds` into the fewest stable sub-steps, and returns how many. */
static int plan_substeps(const am_wave *wave, const am_wave_medium *medium, float seconds,
                         am_wave_step_job *job)
{
    float travel = medium->speed * seconds * cells_per_unit(wave);
    float spread = HONEY * powf(medium->viscosity, 3) * seconds * am_square(cells_per_unit(wave));
    for (int count = 1;; count++) {
        float courant = travel / (float)count;
        job->inertia = expf(-2 * medium->damping * seconds / (float)count);
        /* Weighting by the mean inertia keeps damping from slowing the waves. */
        job->tension = (1 + job->inertia) / 2 * am_square(courant);
        job->friction = spread / (float)count;
        job->outflow = medium->edges == AM_WAVE_ABSORB ? courant : 0;
        if (job->tension + 2 * job->friction <= STABLE_SHARE * 0.375f * (1 + job->inertia))
            return count;
    }
}

/* Keeps the mean height at zero and the roughness within bounds. Both drift slowly, so the pass
 * that corrects them waits until it has a few percent to correct. */
static void govern(const am_cpu *cpu, am_wave *wave, const am_wave_sums sums[MAX_BANDS],
                   float roughest)
{
    am_wave_sums mean = {0};
    const float per_cell = 1 / (float)(wave->grids->width * wave->grids->height);
    for (int band = 0; band < MAX_BANDS; band++) {
        mean.now += sums[band].now * per_cell;
        mean.before += sums[band].before * per_cell;
        mean.squared_rise += sums[band].squared_rise * per_cell;
    }
    float rise = sqrtf(mean.squared_rise);
    wave->roughness = rise * cells_per_unit(wave);
    float gain =
        roughest > 0 && wave->roughness > roughest ? powf(roughest / wave->roughness, 0.35f) : 1;
    if (gain < 0.98f || fabsf(mean.now) > 0.1f * rise)
        scale(cpu, &(am_wave_scale_job){wave->grids, mean.now, mean.before, gain, 1});
}

static void rotate(am_grid *grids)
{
    am_grid next = grids[AM_WAVE_SPARE];
    grids[AM_WAVE_SPARE] = grids[AM_WAVE_BEFORE];
    grids[AM_WAVE_BEFORE] = grids[AM_WAVE_NOW];
    grids[AM_WAVE_NOW] = next;
}

void am_wave_advance(const am_cpu *cpu, am_wave *wave, const am_wave_medium *medium, float seconds)
{
    if (!wave->moving) return;
    const int rows = wave->grids->height;
    am_wave_step_job job = {wave->grids, .grain = am_maxi(am_rows_per_band(wave->grids),
                                                          am_divide_up(rows, MAX_BANDS))};
    const int count = plan_substeps(wave, medium, seconds, &job);

    /* Velocity is stored as the change over one sub-step, so it must follow that step's length. */
    float substep = seconds / (float)count;
    if (wave->substep > 0 && substep != wave->substep)
        scale(cpu,
              &(am_wave_scale_job){wave->grids, .gain = 1, .change_gain = substep / wave->substep});
    wave->substep = substep;
    wave->courant = medium->speed * substep * cells_per_unit(wave);

    am_wave_sums sums[MAX_BANDS] = {{0}};
    for (int i = 1; i <= count; i++) {
        job.sums = i == count ? sums : NULL;
        am_parallel_for(cpu, rows, job.grain, kernels(cpu)->step_rows, &job);
        rotate(wave->grids);
    }
    govern(cpu, wave, sums, medium->roughest);

    wave->calm_seconds = wave->roughness < CALM_ROUGHNESS ? wave->calm_seconds + seconds : 0;
    if (wave->calm_seconds > CALM_SECONDS) am_wave_flatten(wave);
}

/* A Taylor series in time, to the third order, has the same form as a sub-step. A straight line
 * would swell each ripple between ticks, and shimmer on a fast display. */
const am_grid *am_wave_heights(const am_cpu *cpu, const am_wave *wave, float ahead)
{
    if (ahead <= 0 || wave->courant <= 0) return &wave->grids[AM_WAVE_NOW];
    const float most_cells = 2.5f; /* the series holds for no farther */
    float steps = am_min(ahead / wave->substep, most_cells / wave->courant),
          stiffness = am_square(wave->courant);
    am_wave_step_job job = {
        .grids = wave->grids,
        .inertia = steps,
        .tension = stiffness * steps * (steps + 1) / 2,
        .friction = stiffness * steps * (steps * steps - 1) / 6,
    };
    am_parallel_for(cpu, wave->grids->height, am_rows_per_band(wave->grids),
                    kernels(cpu)->step_rows, &job);
    return &wave->grids[AM_WAVE_SPARE];
}
