#include "effects/mercury/body.h"

#include "field/points.h"
#include "field/scan.h"
#include "shade/surface_rows.h"

/* One axis of the particles' places, carried on to the moment being drawn. */
AM_INLINE am_vf place_now(const am_body_job *job, am_particle_row axis, int index)
{
    return am_vload(am_particles(job->liquid, axis) + index) +
           job->ahead * am_vload(am_particles(job->liquid, axis + AM_VX) + index);
}

/* With quadratic B-spline weights, whose spread is the same wherever a particle lies in its cell.
 * Bilinear ones would make the smallest beads twinkle as they move. */
static void splat_finely(const am_body_job *job)
{
    typedef float four __attribute__((vector_size(16), aligned(4)));
    const am_liquid *liquid = job->liquid;
    const am_grid grid = job->body->fine[0];
    const int count = am_particle_count(liquid);
    const float mass = am_particle_mass_in(&grid, liquid),
                half_cell = 0.5f * liquid->world.y / (float)grid.height;
    am_grid_clear(&grid);
    for (int i = 0; i < count; i += AM_LANES) {
        am_vplace at = am_vplace_in(&grid, liquid->world, place_now(job, AM_X, i) - half_cell,
                                    place_now(job, AM_Y, i) - half_cell);
        am_vf t = at.downward, top = mass / 2 * (1 - t) * (1 - t), bottom = mass / 2 * t * t,
              middle = mass - top - bottom;
        for (int lane = 0; lane < am_mini(AM_LANES, count - i); lane++) {
            float s = at.rightward[lane], *cell = grid.cells + at.cell[lane];
            four across = (four){0.5f, 0.5f, 0, 0} +
                          s * ((four){-1, 1, 0, 0} + s * (four){0.5f, -1, 0.5f, 0});
            *(four *)cell += top[lane] * across;
            *(four *)(cell + grid.stride) += middle[lane] * across;
            *(four *)(cell + 2 * grid.stride) += bottom[lane] * across;
        }
    }
}

/* A particle that is away troubles both where it is and where it should be. */
static void splat_coarsely(const am_body_job *job)
{
    const am_liquid *liquid = job->liquid;
    const am_grid *crowd = &job->body->coarse[AM_BODY_CROWD_SPLAT],
                  *unrest = &job->body->coarse[AM_BODY_UNREST_SPLAT];
    const int count = am_particle_count(liquid);
    const float mass = am_particle_mass_in(crowd, liquid);
    am_grid_clear(crowd);
    am_grid_clear(unrest);
    for (int i = 0; i < count; i += AM_LANES) {
        const int lanes = am_mini(AM_LANES, count - i);
        am_vplace at =
            am_vplace_in(crowd, liquid->world, place_now(job, AM_X, i), place_now(job, AM_Y, i));
        am_vspread(crowd, at, am_vsplat(mass), lanes);
        am_vf trouble = mass * am_vload(am_particles(liquid, AM_UNREST) + i);
        if (!job->mould || !am_vany(trouble > 1e-6f)) continue;
        am_vspread(unrest, at, trouble, lanes);
        am_vspread(unrest,
                   am_vplace_in(crowd, liquid->world, am_vload(am_particles(liquid, AM_HOME_X) + i),
                                am_vload(am_particles(liquid, AM_HOME_Y) + i)),
                   trouble, lanes);
    }
}

static void splat(const void *job, int begin, int end)
{
    (void)end;
    if (begin == 0)
        splat_finely(job);
    else
        splat_coarsely(job);
}

/* The outline lies where the density is one half. That would hide anything smaller than the blur,
 * so the threshold sinks where there is little liquid around, until a lone particle is a bead.
 * Deep in a pool it sinks too, so that a passing thin spot does not open a crater. */
static void find_outline(const void *argument, int begin, int end)
{
    const am_body_job *job = argument;
    const am_grid *grid = &job->body->fine[1];
    for (int index = begin; index < end; index++) {
        am_tile tile = am_grid_tile_at(grid, index);
        am_scan coarse;
        am_scan_begin(&coarse, job->body->coarse, job->mould ? 2 : 1, &tile);
        for (int y = tile.top; y < tile.bottom; y++) {
            am_vf down = am_scan_row(&coarse, y);
            float *row = am_grid_row(grid, y);
            for (int i = 0, x = tile.left; x < tile.right; i++, x += AM_LANES) {
                am_vf around = am_scan_at(&coarse, AM_BODY_CROWD, i, down),
                      crowd = am_vclamp(around, 1e-3f, 0.7f);
                am_vf outline = am_vload(row + x) * am_vrsqrt(crowd * (0.76f - 0.54f * crowd)) - 1;
                outline += 2 * am_vsmoothstep(0.68f, 1, around);
                if (job->mould) {
                    am_vf away =
                        am_vmin(am_scan_at(&coarse, AM_BODY_UNREST, i, down) * am_vrsqrt(crowd) * 3,
                                am_vsplat(1));
                    outline = am_vlerp(am_vload(am_grid_row(job->mould, y) + x), outline,
                                       away * (2 - away));
                }
                am_vstore(row + x, outline);
            }
        }
    }
}

/* Whether there is liquid within two cells. Farther out, u is no guide to the distance, and a slope
 * there would be drawn as the ghost of an edge. */
AM_INLINE am_vi is_near_liquid(const float *u, int stride)
{
    am_vf most = am_vmax(am_vmax(am_vload(u - 1), am_vload(u + 1)),
                         am_vmax(am_vload(u - stride), am_vload(u + stride)));
    for (int row = -2; row <= 2; row += 2)
        for (int column = -2; column <= 2; column += 2)
            most = am_vmax(most, am_vload(u + row * stride + column));
    return most > 0;
}

/* The difference along one axis, smoothed along the other, which evens out the particles' grain. */
AM_INLINE am_vf difference(const float *u, int along, int across)
{
    am_vf sides = am_vload(u + along + across) + am_vload(u + along - across) -
                  am_vload(u - along + across) - am_vload(u - along - across);
    return 0.5f * (am_vload(u + along) - am_vload(u - along)) + 0.25f * sides;
}

static void find_slopes(const void *argument, int begin, int end)
{
    const am_body_job *job = argument;
    const am_grid *grid = &job->body->fine[1];
    for (int y = begin; y < end; y++) {
        am_surface_row row =
            am_surface_row_at(&job->body->surface, job->liquid->world, job->rings, y);
        const float *u = am_grid_row(grid, y);
        for (int x = 0, width = grid->width; x < width; x += AM_LANES) {
            am_vf gx = difference(u + x, 1, row.stride), gy = difference(u + x, row.stride, 1);
            am_vf scale = am_vkeep(is_near_liquid(u + x, row.stride), am_vsplat(row.per_span));
            am_surface_store(&row, x, am_vload(u + x), gx * scale, gy * scale);
        }
    }
}

AM_DEFINE_KERNELS(am_body_kernels) = {splat, find_outline, find_slopes};
