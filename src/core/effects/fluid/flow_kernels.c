#include "effects/fluid/flow_kernels.h"

#include "effects/fluid/brush.h"
#include "field/stencil.h"

/* Short sides a second. No setting or stroke drives the liquid faster. */
#define TOP_SPEED 6.0f

/* Grids of one size have one stride, so `at` is the offset of the same vector of cells in each. */
#define EACH_VECTOR(grid)                                                                          \
    for (int y = 0, stride = (grid)->stride, width = (grid)->width; y < (grid)->height; y++)       \
        for (int x = 0, at = y * stride; x < width; x += AM_LANES, at += AM_LANES)

static void advect(const am_grid *next, const am_grid *velocity, float seconds, float kept)
{
    const float *u = velocity[0].cells, *v = velocity[1].cells;
    const float top = TOP_SPEED * (float)am_mini(next->width, next->height);
    EACH_VECTOR(next)
    {
        am_vf from_x = am_vramp(x) - seconds * am_vload(u + at);
        am_vf from_y = (float)y - seconds * am_vmean_of_four(v + at - 1, stride);
        am_vstore(next[0].cells + at,
                  am_vclamp(kept * am_vsample_to_margin(&velocity[0], from_x, from_y), -top, top));

        from_x = am_vramp(x) - seconds * am_vmean_of_four(u + at - stride, stride);
        from_y = (float)y - seconds * am_vload(v + at);
        am_vstore(next[1].cells + at,
                  am_vclamp(kept * am_vsample_to_margin(&velocity[1], from_x, from_y), -top, top));
    }
}

static void diffuse(const am_grid *next, const am_grid *component, float amount)
{
    const float *before = component->cells;
    EACH_VECTOR(next)
    {
        am_vstore(next->cells + at,
                  am_vload(before + at) + amount * am_vlaplacian(before + at, stride));
    }
}

static void curl(const am_grid *curl, const am_grid *velocity)
{
    const float *u = velocity[0].cells, *v = velocity[1].cells;
    EACH_VECTOR(curl)
    {
        am_vstore(curl->cells + at, (am_vload(v + at) - am_vload(v + at - 1)) -
                                        (am_vload(u + at) - am_vload(u + at - stride)));
    }
}

static void magnitude(const am_grid *magnitude, const am_grid *curl)
{
    EACH_VECTOR(curl)
    {
        am_vstore(magnitude->cells + at, am_vabs(am_vmean_of_four(curl->cells + at, stride)));
    }
}

/* The share of the way to stronger curl that lies `across`, at the face between a cell and the one
 * `through` before it. */
AM_INLINE am_vf toward_eddy(const float *strength, int through, int across, float faint)
{
    am_vf normal = am_vload(strength) - am_vload(strength - through);
    am_vf sideways = 0.5f * (am_vslope(strength, across) + am_vslope(strength - through, across));
    return sideways * am_vrsqrt(normal * normal + sideways * sideways + faint * faint);
}

static void confine(const am_grid *velocity, const am_grid *curl, const am_grid *strength,
                    float amount, float faint)
{
    float *u = velocity[0].cells, *v = velocity[1].cells;
    EACH_VECTOR(curl)
    {
        const float *corner = curl->cells + at, *cell = strength->cells + at;
        am_vf left = am_vload(corner) + am_vload(corner + stride),
              top = am_vload(corner) + am_vload(corner + 1);
        am_vstore(u + at,
                  am_vload(u + at) + amount / 2 * left * toward_eddy(cell, 1, stride, faint));
        am_vstore(v + at,
                  am_vload(v + at) - amount / 2 * top * toward_eddy(cell, stride, 1, faint));
    }
}

static void push(const am_grid *velocity, const am_stroke *stroke, const am_flow_forces *forces)
{
    const am_vec2 world = forces->world;
    const float share = forces->push * stroke->force;
    const am_size size = {velocity->width, velocity->height};
    const am_vec2 cell = {world.x / (float)size.width, world.y / (float)size.height};
    /* Narrower than the dye's brush, so that the edges of the jet curl up inside the dye; but too
     * wide to pass between two faces. */
    const am_brush brush =
        am_brush_from(stroke, am_max(1.7f * stroke->radius, 1.5f * cell.x), forces->sprinkler);
    const am_tile cells =
        am_brush_cells(&brush, world, &(am_tile){0, 0, size.width, size.height, size});
    const am_vec2 gain = {share * brush.velocity.x / cell.x, share * brush.velocity.y / cell.y};
    for (int y = cells.top; y < cells.bottom; y++) {
        float *u = am_grid_row(&velocity[0], y), *v = am_grid_row(&velocity[1], y),
              top = (float)y * cell.y;
        for (int x = cells.left; x < cells.right; x += AM_LANES) {
            am_vf left = am_vramp(x) * cell.x;
            am_vstore(u + x,
                      am_vload(u + x) + gain.x * am_brush_cover(&brush, left, top + cell.y / 2));
            am_vstore(v + x,
                      am_vload(v + x) + gain.y * am_brush_cover(&brush, left + cell.x / 2, top));
        }
    }
}

static void divergence(const am_grid *divergence, const am_grid *velocity)
{
    const float *u = velocity[0].cells, *v = velocity[1].cells;
    EACH_VECTOR(divergence)
    {
        am_vstore(divergence->cells + at, (am_vload(u + at + 1) - am_vload(u + at)) +
                                              (am_vload(v + at + stride) - am_vload(v + at)));
    }
}

static void subtract_gradient(const am_grid *velocity, const am_grid *pressure)
{
    float *u = velocity[0].cells, *v = velocity[1].cells;
    const float *p = pressure->cells;
    EACH_VECTOR(pressure)
    {
        am_vstore(u + at, am_vload(u + at) - (am_vload(p + at) - am_vload(p + at - 1)));
        am_vstore(v + at, am_vload(v + at) - (am_vload(p + at) - am_vload(p + at - stride)));
    }
}

/* The midpoint rule: a straight step back would leave the circle of an eddy, and drain it of dye.
 */
static void drift(const am_grid *drift, const am_grid *velocity, float seconds)
{
    const float *u = velocity[0].cells, *v = velocity[1].cells;
    const am_vec2 cell = {1 / (float)drift->width, 1 / (float)drift->height};
    EACH_VECTOR(drift)
    {
        am_vf mid_x = am_vramp(x) - seconds / 4 * (am_vload(u + at) + am_vload(u + at + 1));
        am_vf mid_y = (float)y - seconds / 4 * (am_vload(v + at) + am_vload(v + at + stride));
        am_vstore(drift[0].cells + at,
                  cell.x * am_vsample_to_margin(&velocity[0], mid_x + 0.5f, mid_y));
        am_vstore(drift[1].cells + at,
                  cell.y * am_vsample_to_margin(&velocity[1], mid_x, mid_y + 0.5f));
    }
}

AM_DEFINE_KERNELS(am_flow_kernels) = {advect,     diffuse,           curl,  confine,  push,
                                      divergence, subtract_gradient, drift, magnitude};
