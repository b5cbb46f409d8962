/* The metal shader. A tile that nothing is near is only the table. In the others, a row is drawn in
 * short passes (the table, the normals, the reflections), since several small loops keep more work
 * in flight than one long one. */
#include "shade/metal_kernels.h"

#include "base/pixels.h"
#include "field/scan.h"
#include "shade/matcap.h"

/* Too little of anything to show in eight bits. */
#define INVISIBLE 0.002f

/* A vector of pixels that the body covers at least some of. */
typedef struct fragment {
    am_vf cover;
    am_vf nx, ny, nz;
    am_vf footprint; /* matcap texels that a pixel spans */
    am_vf atlas_x, atlas_y;
    am_vw shine;
    int vector; /* its place in the tile's row */
} fragment;

static bool shows_in_tile(const am_grid *grid, const am_tile *tile)
{
    am_tile cells = am_tile_cells(tile, grid);
    for (int y = cells.top; y < cells.bottom; y++) {
        am_vf most = {0};
        for (int x = cells.left; x < cells.right; x += AM_LANES)
            most = am_vmax(most, am_vload(am_grid_row(grid, y) + x));
        if (am_vany(most > INVISIBLE)) return true;
    }
    return false;
}

/* Shadow is black laid over the table, so it also shows over a transparent one. */
AM_INLINE am_vpixel shaded_table(uint32_t background, am_vf darkness)
{
    return am_vpixel_mix(am_vpixel_unpack(am_vsplat_bits(background)),
                         am_vpixel_unpack(am_vsplat_bits(0xff000000)), am_vweight(darkness));
}

static void draw_bare_table(const am_metal_job *job, const am_tile *tile)
{
    const uint32_t background = job->background;
    am_scan darkness;
    am_scan_begin(&darkness, job->darkness, 1, tile);
    for (int y = tile->top, vectors = darkness.vectors; y < tile->bottom; y++) {
        am_vf down = am_scan_row(&darkness, y);
        am_vw phase = am_vdither_phase(tile->left, y);
        uint32_t *row = am_image_row(job->target, y) + tile->left;
        for (int i = 0; i < vectors; i++) {
            am_vpixel table = shaded_table(background, am_scan_at(&darkness, 0, i, down));
            am_vstore_bits(row + i * AM_LANES, am_vpixel_pack(table, am_vdither_next(&phase)));
        }
    }
}

/* Finds the row's fragments, with their normals, and returns how many there are. */
AM_INLINE int find_fragments(const am_metal_job *job, const am_scan *fields, am_vf down,
                             fragment *fragments)
{
    const float pixel = job->world.y / (float)job->target->height, per_pixel = 1 / pixel;
    int count = 0;
    for (int i = 0; i < fields->vectors; i++) {
        am_vf u = am_scan_at(fields, AM_SURFACE_U, i, down);
        am_vf gx = am_scan_at(fields, AM_SURFACE_GX, i, down),
              gy = am_scan_at(fields, AM_SURFACE_GY, i, down);
        am_vf steepness = gx * gx + gy * gy + 1e-20f;
        am_vf cover = 0.5f + u * per_pixel * am_vrsqrt(steepness);
        if (!am_vany(cover > INVISIBLE)) continue;

        u = am_vmax(u, am_vsplat(1e-20f));
        am_vf per_length = am_vrsqrt(steepness + u);
        fragment *next = &fragments[count++];
        next->vector = i;
        next->cover = am_vclamp(cover, 0, 1);
        next->nx = -gx * per_length;
        next->ny = -gy * per_length;
        next->nz = u * am_vrsqrt(u) * per_length;
        next->footprint =
            am_scan_at(fields, AM_SURFACE_BEND, i, down) * (pixel * AM_MATCAP_SIZE / 2);
    }
    return count;
}

AM_INLINE am_vf along(am_plane plane, am_vf nx, am_vf ny, am_vf nz)
{
    return plane.x * nx + (plane.y * ny + (plane.z * nz + plane.constant));
}

/* Tips each normal by perspective and the room's rocking, and finds it in the atlas and under the
 * moving lights. */
AM_INLINE void aim(const am_metal_job *job, const am_tile *tile, int y, fragment *fragments,
                   int count)
{
    const am_vec2 world = job->world;
    const float lean_per_pixel = job->lean * world.x / (float)tile->whole.width;
    const am_vf tip_x =
        (am_vramp(tile->left) + 0.5f) * lean_per_pixel + (job->rock.x - job->lean * world.x / 2);
    const float tip_y =
        job->lean * world.y * (((float)y + 0.5f) / (float)tile->whole.height - 0.5f) + job->rock.y;

    for (fragment *at = fragments; at < fragments + count; at++) {
        am_vf nz = at->nz, flatness = nz * nz;
        am_vf nx = at->nx + flatness * (tip_x + (float)(at->vector * AM_LANES) * lean_per_pixel);
        am_vf ny = at->ny + flatness * tip_y;

        /* A float's exponent is the level; negating it gives that level's scale. */
        am_vu exponent =
            (am_vu)am_vclamp(at->footprint * 1.3f, 1, 1 << (AM_MATCAP_LEVELS - 1)) & 0x7f800000;
        am_vf scale = (am_vf)(0x7f000000 - exponent), radius = scale * (AM_MATCAP_SIZE / 2.0f);
        am_vf last = 2 * radius - 1.01f;
        at->atlas_x = am_vmin(am_vpositive(nx * radius + (radius - 0.5f)), last);
        at->atlas_y = am_vmin(am_vpositive(ny * radius + (radius - 0.5f)), last) +
                      (1 - scale) * (2 * AM_MATCAP_SIZE);

        /* The glint would be thinner than a pixel on a tight curve, so it fades there. */
        am_vf across = along(job->glint, nx, ny, nz), streak = am_vpositive(1 - across * across);
        am_vf shine = streak * streak *
                      am_vmin(scale * (16 * job->glint_strength), am_vsplat(job->glint_strength));
#pragma GCC unroll 3
        for (int i = 0; i < AM_SOFT_LIGHTS; i++) {
            am_vf spot = am_vpositive(along(job->lights[i], nx, ny, nz));
            shine += spot * spot;
        }
        at->shine = am_vweight(am_vmin(shine, am_vsplat(1)));
    }
}

/* Lightens without ever clipping. */
AM_INLINE am_vpixel screen(am_vpixel base, am_vpixel light)
{
    const uint16_t white = 255 * 256;
    return (am_vpixel){base.blue_red + am_vmultiply_high(white - base.blue_red, light.blue_red),
                       base.green_alpha +
                           am_vmultiply_high(white - base.green_alpha, light.green_alpha)};
}

AM_INLINE am_vpixel paint_color(const am_scan *paint, int vector, am_vf down, am_vf brightness,
                                am_vf alpha)
{
    am_vf channels[3];
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++)
        channels[i] =
            am_vclamp(am_scan_at(paint, AM_PAINT_RED + i, vector, down) * brightness, 0, 1);
    return am_vpixel_from(channels[0], channels[1], channels[2], alpha);
}

/* A boiled sweet: light enters at the upper left, gathers at the lower right and leaks out round
 * the rim. */
AM_INLINE am_vpixel glaze(const fragment *at, const am_scan *paint, am_vf down,
                          am_vpixel reflection)
{
    am_vf rim = (1 - at->nz) * (1 - at->nz),
          gathered = am_vpositive(0.3f + 0.36f * at->nx + 0.62f * at->ny);
    am_vf brightness = 0.52f + 0.95f * gathered * gathered + 0.8f * rim;

    return screen(paint_color(paint, at->vector, down, brightness, am_vsplat(1)), reflection);
}

AM_INLINE void draw_body_tile(const am_metal_job *shared, const am_tile *tile, bool painted)
{
    const am_metal_job copy = *shared, *job = &copy; /* a copy cannot be changed by a store */
    const am_image atlas = *job->atlas;
    const am_vpixel shine_color = am_vpixel_unpack(am_vsplat_bits(job->shine_color));
    am_scan fields, darkness, paint;
    am_scan_begin(&fields, job->surface->fields, AM_SURFACE_FIELDS, tile);
    am_scan_begin(&darkness, job->darkness, 1, tile);
    if (painted) am_scan_begin(&paint, job->surface->paint, AM_PAINT_FIELDS, tile);

    for (int y = tile->top; y < tile->bottom; y++) {
        am_vf down = am_scan_row(&fields, y), darkness_down = am_scan_row(&darkness, y);
        if (painted) am_scan_row(&paint, y);

        am_vpixel pixels[AM_TILE_VECTORS];
        for (int i = 0; i < fields.vectors; i++) {
            am_vf contact = job->contact_depth * am_scan_at(&fields, AM_SURFACE_CONTACT, i, down);
            pixels[i] =
                shaded_table(job->background, am_vlerp(am_scan_at(&darkness, 0, i, darkness_down),
                                                       am_vsplat(1), contact));
            if (!painted) continue;
            am_vf glow = am_vclamp(am_scan_at(&paint, AM_PAINT_GLOW, i, down), 0, 1);
            pixels[i] = screen(pixels[i], paint_color(&paint, i, down, glow, glow));
        }

        fragment fragments[AM_TILE_VECTORS];
        int count = find_fragments(job, &fields, down, fragments);
        aim(job, tile, y, fragments, count);
        for (const fragment *at = fragments; at < fragments + count; at++) {
            am_vpixel body = am_vpixel_sample(atlas.pixels, atlas.stride, at->atlas_x, at->atlas_y);
            if (painted) body = glaze(at, &paint, down, body);
            /* Light mostly brightens what is bright; laid over the blacks, it would look like haze.
             */
            body = screen(body, am_vpixel_scale(am_vpixel_add(body, shine_color), at->shine));
            pixels[at->vector] = am_vpixel_mix(body, pixels[at->vector], ~am_vweight(at->cover));
        }

        am_vw phase = am_vdither_phase(tile->left, y);
        uint32_t *row = am_image_row(job->target, y) + tile->left;
        for (int i = 0; i < fields.vectors; i++)
            am_vstore_bits(row + i * AM_LANES, am_vpixel_pack(pixels[i], am_vdither_next(&phase)));
    }
}

static void draw_tiles(const void *argument, int begin, int end)
{
    const am_metal_job *job = argument;
    const am_grid *paint = job->surface->paint;
    for (int index = begin; index < end; index++) {
        am_tile tile = am_tile_at(job->target, index);
        bool near = shows_in_tile(&job->surface->fields[AM_SURFACE_CONTACT], &tile) ||
                    (paint && shows_in_tile(&paint[AM_PAINT_GLOW], &tile));
        if (!near)
            draw_bare_table(job, &tile);
        else if (paint)
            draw_body_tile(job, &tile, true);
        else
            draw_body_tile(job, &tile, false);
    }
}

AM_DEFINE_KERNELS(am_metal_kernels) = {draw_tiles};
