#include "effects/fluid/flow.h"

#include "effects/fluid/flow_kernels.h"
#include "field/blur.h"

#include <string.h>

bool am_flow_allocate(am_flow *flow, am_size size)
{
    return am_grids_allocate(flow->velocity, 2, size) && am_grids_allocate(flow->spare, 2, size) &&
           am_multigrid_allocate(&flow->pressure, size);
}

void am_flow_free(am_flow *flow)
{
    am_grids_free(flow->velocity, 2);
    am_grids_free(flow->spare, 2);
    am_multigrid_free(&flow->pressure);
}

void am_flow_stop(const am_flow *flow)
{
    for (int axis = 0; axis < 2; axis++)
        am_grid_clear(&flow->velocity[axis]);
}

/* Nothing flows through a wall, and what flows along it slips. */
static void close_walls(const am_flow *flow)
{
    const am_grid *rightward = &flow->velocity[0], *downward = &flow->velocity[1];
    am_grid_extend(rightward);
    am_grid_extend(downward);
    for (int y = -1; y <= rightward->height; y++) {
        float *row = am_grid_row(rightward, y);
        row[-1] = row[0] = row[rightward->width] = 0;
    }
    const int walls[] = {-1, 0, downward->height};
    for (int i = 0; i < AM_COUNT(walls); i++)
        memset(am_grid_row(downward, walls[i]) - 1, 0, (downward->width + 2) * sizeof(float));
}

void am_flow_inherit(const am_flow *flow, const am_flow *old)
{
    const am_vec2 step = {(float)old->velocity->width / (float)flow->velocity->width,
                          (float)old->velocity->height / (float)flow->velocity->height};
    for (int y = 0; y < flow->velocity->height; y++) {
        for (int x = 0; x < flow->velocity->width; x++) {
            am_vec2 corner = {(float)x * step.x, (float)y * step.y};
            am_grid_row(&flow->velocity[0], y)[x] =
                am_grid_sample(&old->velocity[0], corner.x, corner.y + (step.y - 1) / 2) / step.x;
            am_grid_row(&flow->velocity[1], y)[x] =
                am_grid_sample(&old->velocity[1], corner.x + (step.x - 1) / 2, corner.y) / step.y;
        }
    }
    close_walls(flow);
}

static float cells_per_short_side(const am_flow *flow, am_vec2 world)
{
    return sqrtf((float)(flow->velocity->width * flow->velocity->height) / (world.x * world.y));
}

static void take_spare(am_flow *flow)
{
    for (int axis = 0; axis < 2; axis++)
        am_grids_swap(&flow->velocity[axis], &flow->spare[axis]);
    close_walls(flow);
}

static void advect(am_flow *flow, am_simd simd, const am_flow_forces *forces)
{
    AM_KERNELS(am_flow_kernels, simd)
        ->advect(flow->spare, flow->velocity, forces->seconds, forces->kept);
    take_spare(flow);
}

/* In as many explicit passes as keep it stable. */
static void diffuse(am_flow *flow, am_simd simd, const am_flow_forces *forces)
{
    const float most_per_pass = 0.2f;
    float amount =
        forces->viscosity * forces->seconds * am_square(cells_per_short_side(flow, forces->world));
    int passes = (int)ceilf(amount / most_per_pass);
    for (int pass = 0; pass < passes; pass++) {
        for (int axis = 0; axis < 2; axis++)
            AM_KERNELS(am_flow_kernels, simd)
                ->diffuse(&flow->spare[axis], &flow->velocity[axis], amount / (float)passes);
        take_spare(flow);
    }
}

/* Fedkiw, Stam and Jensen's force, which spins up the eddies that advection wears down. It works on
 * the blurred curl, so it winds spirals instead of roughening the grid. */
static void confine_vorticity(const am_flow *flow, am_simd simd, const am_flow_forces *forces)
{
    if (forces->confinement <= 0) return;
    const float blur = 0.008f; /* short sides */
    const float faint = 300;   /* radians a second, per short side */
    const am_flow_kernels *kernels = AM_KERNELS(am_flow_kernels, simd);
    const float scale = cells_per_short_side(flow, forces->world);
    const am_grid *curl = &flow->spare[0], *strength = &flow->spare[1],
                  *rough = am_multigrid_source(&flow->pressure);
    kernels->curl(rough, flow->velocity);
    am_blur(&(am_cpu){.simd = simd}, curl, rough, blur * scale);
    am_grid_extend(curl);
    kernels->magnitude(strength, curl);
    am_grid_extend(strength);
    kernels->confine(flow->velocity, curl, strength, forces->confinement * scale * forces->seconds,
                     faint / scale);
}

static void push(const am_flow *flow, am_simd simd, const am_flow_forces *forces)
{
    for (const am_stroke *stroke = forces->strokes; stroke < forces->strokes + forces->stroke_count;
         stroke++)
        if (stroke->kind != AM_STROKE_HOVER)
            AM_KERNELS(am_flow_kernels, simd)->push(flow->velocity, stroke, forces);
}

void am_flow_accelerate(am_flow *flow, am_simd simd, const am_flow_forces *forces)
{
    advect(flow, simd, forces);
    diffuse(flow, simd, forces);
    confine_vorticity(flow, simd, forces);
    push(flow, simd, forces);
    close_walls(flow);
}

void am_flow_project(const am_flow *flow, am_simd simd)
{
    const am_flow_kernels *kernels = AM_KERNELS(am_flow_kernels, simd);
    kernels->divergence(am_multigrid_source(&flow->pressure), flow->velocity);
    kernels->subtract_gradient(flow->velocity, am_multigrid_solve(&flow->pressure, simd, 2));
    close_walls(flow);
}

void am_flow_step(am_flow *flow, am_simd simd, const am_flow_forces *forces)
{
    am_flow_accelerate(flow, simd, forces);
    am_flow_project(flow, simd);
}

void am_flow_drift(const am_flow *flow, am_simd simd, float seconds, const am_grid drift[2])
{
    AM_KERNELS(am_flow_kernels, simd)->drift(drift, flow->velocity, seconds);
}
