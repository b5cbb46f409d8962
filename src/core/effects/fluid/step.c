/* One step of the fluid: the flow moves on, the dye follows it, and strokes add fresh dye.
 *
 * The dye follows the drift that the last step left, along which frames have been drawn since. So
 * it need not wait for this step's flow, and the whole step is one parallel job: the first item is
 * the flow, and the others are tiles of dye. */
#include "effects/fluid/fluid.h"

#include "effects/fluid/paint.h"

typedef struct step_job {
    am_tray *tray;
    am_flow_forces forces;
    am_carry_job carry;
    am_paint_job paint;
    am_simd simd;
} step_job;

static void move_flow(const step_job *job)
{
    am_flow_step(&job->tray->flow, job->simd, &job->forces);
    am_flow_drift(&job->tray->flow, job->simd, job->forces.seconds, job->tray->spare_drift);
}

static void move_dye(const step_job *job, int index)
{
    AM_KERNELS(am_dye_kernels, job->simd)->carry(&job->carry, index, index + 1);
    if (job->carry.is_picture) return;
    const am_tile tile = am_dye_tile_at(job->carry.target, index);
    for (int i = 0; i < job->forces.stroke_count; i++)
        if (job->forces.strokes[i].kind == AM_STROKE_PUSH)
            AM_KERNELS(am_paint_kernels, job->simd)
                ->paint(&job->paint, &job->forces.strokes[i], &tile);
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

/* It waits a moment before it starts, since a slow drag often rests for a tick or two. */
static am_sprinkler turn_sprinkler(am_fluid *fluid, const am_stroke *strokes, int count,
                                   float seconds)
{
    fluid->held += seconds;
    for (int i = 0; i < count; i++)
        if (strokes[i].kind != AM_STROKE_HOVER && am_length(strokes[i].velocity) > 0)
            fluid->held = 0;
    return (am_sprinkler){am_direction(am_phase(fluid->clock, 1.6)),
                          am_smoothstep(0.15f, 0.5f, fluid->held)};
}

/* Confinement would feed the flow for ever, so it lets go soon after the hand does. */
static float liveliness(const am_fluid *fluid)
{
    return fluid->pace * expf(-fluid->idle / 1.2f);
}

/* How fast the dye returns to rest, per second. */
static float loss_rate(const am_fluid *fluid, const am_fluid_settings *settings)
{
    /* Stirring would in the end shrink a picture to one point of itself, were it not drawn back. */
    if (fluid->marble.picture) return 0.08f * liveliness(fluid);
    /* Fading stops before the liquid does, so that the last picture is worth keeping. */
    return settings->fade * (1 - am_smoothstep(0, 0.6f * settings->coast, fluid->idle));
}

void am_fluid_step(am_fluid *fluid, const am_scene *scene, const am_stroke *strokes,
                   int stroke_count, float seconds)
{
    const am_fluid_settings *settings = scene->settings;
    const bool stirred = is_stirred(strokes, stroke_count);
    if (!stirred && fluid->pace == 0) return;
    fluid->idle = stirred ? 0 : fluid->idle + seconds;
    if (stirred) fluid->hue_phase = fmodf(fluid->hue_phase + settings->hue_speed / 2 * seconds, 1);
    const float slowing = coast(fluid, settings);
    fluid->clock += fluid->pace * seconds;

    am_tray *tray = &fluid->tray;
    step_job job = {.tray = tray, .simd = scene->cpu->simd};
    job.forces = (am_flow_forces){
        .seconds = seconds,
        .world = scene->world,
        .viscosity = AM_HONEY_VISCOSITY * powf(settings->viscosity, 3),
        .kept = expf(-settings->damping * seconds) * slowing,
        .confinement = 0.0024f * settings->curl * liveliness(fluid),
        .push = 0.7f * settings->splat_force,
        .strokes = strokes,
        .stroke_count = stroke_count,
        .sprinkler = turn_sprinkler(fluid, strokes, stroke_count, seconds),
    };
    job.carry = (am_carry_job){
        .target = &tray->spare_dye,
        .source = &tray->dye,
        .drift = tray->drift,
        .seconds = seconds,
        .loss = 1 - expf(-loss_rate(fluid, settings) * seconds),
        .is_picture = fluid->marble.picture != NULL,
        .chance = am_random_between(&fluid->random, 0, 1),
    };
    job.paint = (am_paint_job){
        .dye = &tray->spare_dye,
        .world = scene->world,
        .sprinkler = job.forces.sprinkler,
        .hue_phase = fluid->hue_phase,
        .pulse = am_square(am_max(cosf(am_phase(fluid->clock, 13)), 0)),
    };
    am_parallel_for(scene->cpu, 1 + am_dye_tile_count(&tray->dye), 1, move_items, &job);
    take_spares(tray);
    am_lap(scene->cpu, "flow and dye");
}
