/* One step of the fluid: the flow moves on, the dye follows it, and strokes add fresh dye.
 *
 * The dye follows the drift that the last step left, along which frames have been drawn since. So
 * it need not wait for this step's flow, and the whole step is one parallel job: the first item is
 * the flow, and the others are tiles of dye. */
#include "effects/fluid/fluid.h"

typedef struct step_job {
    am_tray *tray;
    am_flow_forces forces;
    am_carry_job carry;
    float hue_phase;
    am_simd simd;
} step_job;

static void move_flow(const step_job *job)
{
    am_flow_step(&job->tray->flow, job->simd, &job->forces);
    am_flow_drift(&job->tray->flow, job->simd, job->forces.seconds, job->tray->spare_drift);
}

static void paint(const step_job *job, const am_stroke *stroke, const am_tile *tile)
{
    /* Fingers that are down together get different colours. */
    float turns = job->hue_phase + 0.23f * (float)stroke->pointer;
    float hue = am_lerp(0.06f, 0.94f, 2 * fabsf(turns - roundf(turns)));
    am_paint_job paint = {job->carry.target, stroke, job->forces.world, hue, 7 * job->hue_phase};
    AM_KERNELS(am_dye_kernels, job->simd)->paint(&paint, tile);
}

static void move_dye(const step_job *job, int index)
{
    AM_KERNELS(am_dye_kernels, job->simd)->carry(&job->carry, index, index + 1);
    if (job->carry.is_picture) return;
    const am_tile tile = am_dye_tile_at(job->carry.target->width, job->carry.target->height, index);
    for (int i = 0; i < job->forces.stroke_count; i++)
        if (job->forces.strokes[i].kind == AM_STROKE_PUSH)
            paint(job, &job->forces.strokes[i], &tile);
}

static void move_items(const void *job, int begin, int end)
{
    for (int item = begin; item < end; item++) {
        if (item == 0)
            move_flow(job);
        else
            move_dye(job, item - 1);
    }
}

static void take_spares(am_tray *tray)
{
    am_image moved = tray->spare_dye;
    tray->spare_dye = tray->dye;
    tray->dye = moved;
    for (int axis = 0; axis < 2; axis++)
        am_grids_swap(&tray->drift[axis], &tray->spare_drift[axis]);
}

static bool is_stirred(const am_stroke *strokes, int count)
{
    for (int i = 0; i < count; i++)
        if (strokes[i].kind != AM_STROKE_HOVER) return true;
    return false;
}

/* Updates the pace, and returns the share of its speed that the liquid keeps on that account. */
static float coast(am_fluid *fluid, const am_fluid_settings *settings)
{
    float before = fluid->pace;
    fluid->pace = 1 - am_smoothstep(0.4f * settings->coast, settings->coast, fluid->idle);
    return fluid->pace < before ? fluid->pace / before : 1;
}

void am_fluid_step(am_fluid *fluid, const am_scene *scene, const am_stroke *strokes,
                   int stroke_count, float seconds)
{
    const am_fluid_settings *settings = scene->settings;
    const bool stirred = is_stirred(strokes, stroke_count),
               is_picture = fluid->marble.picture != NULL;
    if (!stirred && fluid->pace == 0) return;
    fluid->idle = stirred ? 0 : fluid->idle + seconds;
    if (stirred) fluid->hue_phase = fmodf(fluid->hue_phase + settings->hue_speed / 2 * seconds, 1);
    const float slowing = coast(fluid, settings);
    fluid->lights_time += fluid->pace * seconds;
    /* Confinement would feed the flow for ever, so it lets go soon after the hand does. */
    const float liveliness = fluid->pace * expf(-fluid->idle / 1.2f);
    /* Stirring would in the end shrink a picture to one point of itself, were it not drawn back. */
    const float loss_rate = is_picture ? 0.08f * liveliness : settings->fade * fluid->pace;

    am_tray *tray = &fluid->tray;
    step_job job = {
        .tray = tray,
        .forces =
            {
                .seconds = seconds,
                .world = scene->world,
                .viscosity = 0.01f * powf(settings->viscosity, 3),
                .kept = expf(-settings->damping * seconds) * slowing,
                .confinement = 0.002f * settings->curl * liveliness,
                .push = 0.7f * settings->splat_force,
                .strokes = strokes,
                .stroke_count = stroke_count,
            },
        .carry =
            {
                .target = &tray->spare_dye,
                .source = &tray->dye,
                .drift = tray->drift,
                .seconds = seconds,
                .loss = 1 - expf(-loss_rate * seconds),
                .is_picture = is_picture,
                .chance = am_random_between(&fluid->random, 0, 1),
            },
        .hue_phase = fluid->hue_phase,
        .simd = scene->cpu->simd,
    };
    am_parallel_for(scene->cpu, 1 + am_dye_tile_count(tray->dye.width, tray->dye.height), 1,
                    move_items, &job);
    take_spares(tray);
    am_lap(scene->cpu, "flow and dye");
}
