#include "effects/metaball/charge_kernels.h"

#include "field/scan.h"
#include "shade/surface_rows.h"

/* Keeps the field finite at a centre; in radii squared. */
#define CORE 1e-4f

/* Sums over charges, for a vector of cells. */
typedef struct sums {
    am_vf field, slope_x, slope_y;          /* the slope is half the gradient, downhill */
    am_vf weight, radius, red, green, blue; /* each weighted by field squared: the strongest wins */
} sums;

/* The share of a ball's field that counts as near. */
AM_INLINE am_vf near_share(am_vf spread, float per_reach_squared)
{
    am_vf s = spread * per_reach_squared, window = am_vpositive(1 - s * s);
    return window * window;
}

static void sum_far(const void *argument, int begin, int end)
{
    const am_charge_job *job = argument;
    const am_grid *far = job->far;
    const float per_reach_squared = 1 / am_square(job->reach);
    for (int y = begin; y < end; y++) {
        float py = ((float)y + 0.5f) * job->world.y / (float)far->height;
        for (int x = 0; x < far->width; x += AM_LANES) {
            am_vf px = (am_vramp(x) + 0.5f) * (job->world.x / (float)far->width), sum = {0};
            for (const am_charge *ball = job->balls; ball < job->balls + job->ball_count; ball++) {
                am_vf dx = px - ball->position.x,
                      spread = dx * dx + (am_square(py - ball->position.y) + 1e-8f);
                sum +=
                    am_square(ball->radius) / spread * (1 - near_share(spread, per_reach_squared));
            }
            am_vstore(am_grid_row(far, y) + x, sum);
        }
    }
}

/* Blinn's exp(1 - d²/r²) is taken as a sixteenth power, which has an end and an exact inverse. */
AM_INLINE am_vf sixteenth_power(am_vf a)
{
    a *= a, a *= a, a *= a;
    return a * a;
}

AM_INLINE am_vf logarithm(am_vf a)
{
    return 16 * (am_vsqrt(am_vsqrt(am_vsqrt(am_vsqrt(a)))) - 1);
}

/* A charge as one row of cells sees it. */
typedef struct seen {
    float x, dy, dy_squared, radius, radius_squared, per_radius_squared;
    am_rgb color;
} seen;

AM_INLINE void add_charge(sums *sum, const seen *charge, am_vf px, am_falloff falloff,
                          float per_reach_squared)
{
    am_vf dx = px - charge->x, spread = dx * dx + charge->dy_squared, field, weight, pull;
    if (falloff == AM_FALLOFF_GAUSSIAN) {
        field =
            sixteenth_power(am_vpositive(17.0f / 16 - spread * (charge->per_radius_squared / 16)));
        weight = field * field;
        pull = field * charge->per_radius_squared;
    } else {
        field = charge->radius_squared / spread * near_share(spread, per_reach_squared);
        weight = field * field;
        pull = weight * charge->per_radius_squared;
    }
    sum->field += field;
    sum->slope_x += pull * dx;
    sum->slope_y += pull * charge->dy;
    sum->weight += weight;
    sum->radius += weight * charge->radius;
    sum->red += weight * charge->color.r;
    sum->green += weight * charge->color.g;
    sum->blue += weight * charge->color.b;
}

/* Lists the charges that come within `reach` of the row from `left` to `right` at height `y`. */
static int look_along_row(const am_charge *charges, int count, float reach, float left, float right,
                          float y, seen *list)
{
    int listed = 0;
    for (const am_charge *charge = charges; charge < charges + count; charge++) {
        float dx = charge->position.x - am_clamp(charge->position.x, left, right),
              dy = y - charge->position.y;
        if (dx * dx + dy * dy >= reach * reach) continue;
        float squared = am_square(charge->radius);
        list[listed++] = (seen){charge->position.x, dy,      dy * dy + CORE * squared,
                                charge->radius,     squared, 1 / squared,
                                charge->color};
    }
    return listed;
}

/* Chosen so that a lone ball is an exact sphere, and the outline lies where balls - voids = 1. */
AM_INLINE void store_shape(const am_surface_row *row, int x, const sums *balls, const sums *voids,
                           am_vf radius, am_falloff falloff)
{
    am_vf u, by_balls, by_voids; /* u, and how it changes with each field */
    if (falloff == AM_FALLOFF_GAUSSIAN) {
        by_balls = 1 / (balls->field + 1e-12f);
        by_voids = 1 / (1 + voids->field);
        u = logarithm(balls->field * by_voids);
    } else {
        am_vf per_total = 1 / (balls->field + voids->field + 1e-6f);
        u = (balls->field - 1 - voids->field) * per_total;
        by_balls = (1 + 2 * voids->field) * per_total * per_total;
        by_voids = (2 * balls->field - 1) * per_total * per_total;
    }
    am_vf scale = radius * radius / 2;
    am_surface_store(row, x, u * scale / 2,
                     (by_voids * voids->slope_x - by_balls * balls->slope_x) * scale,
                     (by_voids * voids->slope_y - by_balls * balls->slope_y) * scale);
}

AM_INLINE void store_paint(const am_charge_job *job, int x, int y, const sums *balls,
                           const sums *voids, am_vf per_weight)
{
    const am_grid *paint = job->surface->paint;
    const ptrdiff_t cell = (ptrdiff_t)y * paint->stride + x;
    am_vf nearness = am_vmin(balls->field / (1 + voids->field), am_vsplat(1.1f));
    if (job->falloff == AM_FALLOFF_GAUSSIAN) nearness = am_vsqrt(nearness);
    am_vf halo = am_vpositive(nearness - 0.3f) * (1 / 0.7f);
    am_vstore(paint[AM_PAINT_RED].cells + cell, am_vsqrt(balls->red * per_weight));
    am_vstore(paint[AM_PAINT_GREEN].cells + cell, am_vsqrt(balls->green * per_weight));
    am_vstore(paint[AM_PAINT_BLUE].cells + cell, am_vsqrt(balls->blue * per_weight));
    am_vstore(paint[AM_PAINT_GLOW].cells + cell,
              job->glow * halo * halo * (0.45f + 0.25f * halo * halo));
}

AM_INLINE void shape_tile(const am_charge_job *job, const am_tile *tile, am_falloff falloff)
{
    const am_vec2 cell = {job->world.x / (float)tile->whole.width,
                          job->world.y / (float)tile->whole.height};
    const float left = (float)tile->left * cell.x, right = (float)tile->right * cell.x;
    const float per_reach_squared = 1 / am_square(job->reach), faint = 1e-9f;
    am_scan far;
    am_scan_begin(&far, job->far, 1, tile);

    for (int y = tile->top; y < tile->bottom; y++) {
        seen balls[AM_MAX_BALLS], voids[AM_MAX_VOIDS];
        float py = ((float)y + 0.5f) * cell.y;
        int ball_count =
            look_along_row(job->balls, job->ball_count, job->reach, left, right, py, balls);
        int void_count =
            look_along_row(job->voids, job->void_count, INFINITY, left, right, py, voids);
        am_surface_row row = am_surface_row_at(job->surface, job->world, NULL, y);
        am_vf down = am_scan_row(&far, y);

        for (int i = 0, x = tile->left; x < tile->right; i++, x += AM_LANES) {
            am_vf px = (am_vramp(x) + 0.5f) * cell.x;
            sums metal = {.weight = am_vsplat(faint),
                          .radius = am_vsplat(faint * job->typical_radius)},
                 holes = {0};
            if (falloff == AM_FALLOFF_INVERSE) metal.field = am_scan_at(&far, 0, i, down);
            for (int n = 0; n < ball_count; n++)
                add_charge(&metal, &balls[n], px, falloff, per_reach_squared);
            for (int n = 0; n < void_count; n++)
                add_charge(&holes, &voids[n], px, AM_FALLOFF_INVERSE, 0);

            am_vf per_weight = 1 / metal.weight;
            store_shape(&row, x, &metal, &holes, metal.radius * per_weight, falloff);
            if (job->surface->paint) store_paint(job, x, y, &metal, &holes, per_weight);
        }
    }
}

static void shape_tiles(const void *argument, int begin, int end)
{
    const am_charge_job *job = argument;
    for (int index = begin; index < end; index++) {
        am_tile tile = am_grid_tile_at(job->surface->fields, index);
        if (job->falloff == AM_FALLOFF_GAUSSIAN)
            shape_tile(job, &tile, AM_FALLOFF_GAUSSIAN);
        else
            shape_tile(job, &tile, AM_FALLOFF_INVERSE);
    }
}

AM_DEFINE_KERNELS(am_charge_kernels) = {sum_far, shape_tiles};
