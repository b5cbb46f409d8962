/* The costly half of the metal shader, worked out only on the rows where the surface has cells.
 *
 * The normal's x and y, the distance to the outline and the table's colour all change smoothly,
 * even across the outline, so the pixel rows between two key rows can simply be interpolated. For
 * metal_kernels.c only. */
#ifndef AM_SHADE_KEY_ROW_H
#define AM_SHADE_KEY_ROW_H

#include "base/pixels.h"
#include "base/vcolor.h"
#include "field/scan.h"
#include "shade/matcap.h"
#include "shade/metal_kernels.h"

/* Too little of anything to show in eight bits. */
#define INVISIBLE 0.002f

/* One vector of a key row. */
typedef struct key_vector {
    am_vpixel table;
    bool near;   /* the body is close by; if not, the rest is unset */
    am_vf cover; /* the distance inside the outline in pixels, plus a half */
    am_vf u, pixels_per_u;
    am_vf nx, ny;    /* tipped by perspective and the room's rocking */
    am_vf flatness;  /* nz squared, and negative outside */
    am_vf footprint; /* half of the matcap texels that a pixel spans */
    am_vf glint, lights;
    am_vpixel paint;
} key_vector;

/* Shadow is black laid over the table, so it also shows over a transparent one. */
AM_INLINE am_vpixel shaded_table(uint32_t background, am_vf darkness)
{
    return am_vpixel_mix(am_vpixel_unpack(am_vsplat_bits(background)),
                         am_vpixel_unpack(am_vsplat_bits(0xff000000)), am_vweight(darkness));
}

/* Lightens without ever clipping. */
AM_INLINE am_vpixel screen(am_vpixel base, am_vpixel light)
{
    const uint16_t white = 255 * 256;
    return (am_vpixel){base.blue_red + am_vmultiply_high(white - base.blue_red, light.blue_red),
                       base.green_alpha +
                           am_vmultiply_high(white - base.green_alpha, light.green_alpha)};
}

AM_INLINE am_vf along(am_plane plane, am_vf nx, am_vf ny, am_vf nz)
{
    return plane.x * nx + (plane.y * ny + (plane.z * nz + plane.constant));
}

/* A key row being made. It takes several short loops, since a processor overlaps many turns of a
 * short one and hardly two of a long one. */
typedef struct key_row {
    const am_metal_job *job;
    const am_scan *columns;
    ptrdiff_t offset; /* in each of the surface's grids */
    key_vector *keys;
    int near_count, near[AM_TILE_VECTORS];
} key_row;

AM_INLINE am_vf field_at(const key_row *row, const am_grid *grid, int vector)
{
    return am_scan_stretch(row->columns, grid->cells + row->offset, vector);
}

AM_INLINE void key_table(key_row *row, const am_scan *darkness, am_vf down)
{
    const am_grid contacts = row->job->surface->fields[AM_SURFACE_CONTACT];
    const float depth = row->job->contact_depth;
    const uint32_t background = row->job->background;
    key_vector *keys = row->keys;
    int near_count = 0;
    for (int i = 0, vectors = row->columns->vectors; i < vectors; i++) {
        am_vf contact = field_at(row, &contacts, i);
        keys[i].table = shaded_table(
            background, am_vlerp(am_scan_at(darkness, 0, i, down), am_vsplat(1), depth * contact));
        const bool near = keys[i].near = am_vany(contact > INVISIBLE);
        row->near[near_count] = i;
        near_count += near;
    }
    row->near_count = near_count;
}

/* `tip_x` is for the first vector, and grows by `tip_step` with each. */
AM_INLINE void key_normals(const key_row *row, am_vf tip_x, float tip_step, float tip_y)
{
    const am_grid *fields = row->job->surface->fields;
    const float pixels_per_unit = row->job->pixels_per_unit,
                texels_per_bend = row->job->texels_per_bend;
    for (int n = 0; n < row->near_count; n++) {
        const int i = row->near[n];
        am_vf u = field_at(row, &fields[AM_SURFACE_U], i);
        am_vf gx = field_at(row, &fields[AM_SURFACE_GX], i),
              gy = field_at(row, &fields[AM_SURFACE_GY], i);

        /* Outside, u is negative. The length carries on shrinking for as long as it safely can. */
        am_vf steepness = gx * gx + (gy * gy + 1e-20f);
        am_vf per_length = am_vrsqrt(am_vmax(steepness + u, 0.25f * (steepness - u))),
              distance = u * per_length;
        key_vector *key = &row->keys[i];
        key->flatness = am_vmax(distance * per_length, am_vsplat(-0.5f));
        key->u = u;
        key->pixels_per_u = per_length * pixels_per_unit;
        key->cover = 0.5f + u * key->pixels_per_u;
        key->nx = key->flatness * (tip_x + (float)i * tip_step) - gx * per_length;
        key->ny = key->flatness * tip_y - gy * per_length;
        key->footprint = field_at(row, &fields[AM_SURFACE_BEND], i) * texels_per_bend;
    }
}

AM_INLINE void key_lights(const key_row *row)
{
    for (int n = 0; n < row->near_count; n++) {
        key_vector *key = &row->keys[row->near[n]];
        am_vf nx = key->nx, ny = key->ny, nz = am_vsqrt(am_vpositive(key->flatness)), lights = {0};
#pragma GCC unroll 3
        for (int i = 0; i < AM_SOFT_LIGHTS; i++) {
            am_vf spot = am_vclamp(along(row->job->lights[i], nx, ny, nz), 0, 1);
            lights += spot * spot;
        }
        key->glint = along(row->job->glint, nx, ny, nz);
        key->lights = lights;
    }
}

/* What is left of a colour after a long way through paint. Merely dimmed, yellow would be olive. */
AM_INLINE am_vrgb purer(am_vrgb c)
{
    am_vrgb squared = {c.r * c.r, c.g * c.g, c.b * c.b};
    am_vf top = am_vmax(squared.r, am_vmax(squared.g, squared.b));
    return am_vrgb_scale((am_vrgb){c.r * squared.r, c.g * squared.g, c.b * squared.b},
                         am_vrsqrt(top * top + 1e-12f));
}

/* A boiled sweet: light enters at the upper left, gathers at the lower right and leaks out round
 * the rim. Some of it spills onto the table. */
AM_INLINE void key_paint(const key_row *row)
{
    const am_grid *paint = row->job->surface->paint;
    const am_vf one = am_vsplat(1);
    for (int i = 0, vectors = row->columns->vectors; i < vectors; i++) {
        key_vector *key = &row->keys[i];
        am_vf glow = am_vmin(field_at(row, &paint[AM_PAINT_GLOW], i), one);
        if (!key->near && !am_vany(glow > INVISIBLE)) continue;
        const am_vrgb own = {field_at(row, &paint[AM_PAINT_RED], i),
                             field_at(row, &paint[AM_PAINT_GREEN], i),
                             field_at(row, &paint[AM_PAINT_BLUE], i)};
        const am_vrgb deep = purer(own), spill = am_vrgb_scale(am_vrgb_mix(deep, own, glow), glow);
        key->table = screen(key->table, am_vpixel_from(spill.r, spill.g, spill.b, glow));
        if (!key->near) continue;

        am_vf gathered = am_vpositive(0.36f + 0.36f * key->nx + 0.62f * key->ny),
              rim = (1 - key->flatness) * (1 - key->flatness);
        am_vf light = 0.9f * gathered * gathered + 0.5f * rim * rim;
        am_vrgb lit =
            am_vrgb_scale(am_vrgb_mix(deep, own, am_vmin(1.5f * light, one)), 0.7f + 0.8f * light);
        key->paint =
            am_vpixel_from(am_vmin(lit.r, one), am_vmin(lit.g, one), am_vmin(lit.b, one), one);
    }
}

/* `darkness` scans the table's coarse shading down the surface's rows. */
static void find_key_row(const am_metal_job *job, const am_tile *tile, const am_scan *columns,
                         am_scan *darkness, int y, key_vector *keys)
{
    const am_grid *fields = job->surface->fields;
    const am_vec2 world = job->world;
    const float lean_per_pixel = job->lean * world.x / (float)tile->whole.width;
    const am_vf tip_x =
        (am_vramp(tile->left) + 0.5f) * lean_per_pixel + (job->rock.x - job->lean * world.x / 2);
    const float tip_y =
        job->lean * world.y * (((float)y + 0.5f) / (float)fields->height - 0.5f) + job->rock.y;

    y = am_clampi(y, 0, fields->height - 1);
    key_row row = {job, columns, (ptrdiff_t)y * fields->stride, .keys = keys};
    key_table(&row, darkness, am_scan_row(darkness, y));
    key_normals(&row, tip_x, AM_LANES * lean_per_pixel, tip_y);
    key_lights(&row);
    if (job->surface->paint) key_paint(&row);
}

#endif
