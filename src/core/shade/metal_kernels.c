/* The metal shader's pixels. A tile is drawn as strips between key rows (key_row.h), and a strip as
 * blocks one vector wide. Whether a block is table, body or edge is decided once for all its rows.
 * The body's blocks then go through three short loops: aim, reflect, finish. */
#include "shade/key_row.h"
#include "shade/strip.h"

enum { TALLEST_STRIP = 10 };

/* A vector of pixels of the body: first where it looks in the atlas, then what it sees there. */
typedef struct fragment {
    am_vi index;
    union {
        struct {
            am_vw right, down;
        } between;
        am_vpixel reflection;
    };
} fragment;

/* What a block needs besides its reflection. As constants, each mix gets a loop of its own. */
typedef struct features {
    bool edge, lit, painted;
} features;

AM_INLINE void draw_table_block(am_pen pen, const am_strip *strip, am_vpixel upper, am_vpixel lower)
{
    am_pixel_ramp table = am_pixel_ramp_between(upper, lower, strip);
    for (int row = 0; row < strip->height; row++)
        am_pen_put(&pen, am_pixel_ramp_next(&table));
}

/* The atlas level that suits a block. */
typedef struct level {
    am_vf scale;  /* its size, as a share of the largest */
    am_vf onward; /* how far to blend toward the next, so that no seam shows where it takes over */
} level;

AM_INLINE level level_for(const key_vector *upper, const key_vector *lower)
{
    am_vf footprint =
        am_vclamp(upper->footprint + lower->footprint, 1, 0.999f * (1 << (AM_MATCAP_LEVELS - 1)));
    am_vf scale = am_vlevel_scale(footprint);
    return (level){scale, am_vpositive(2 * footprint * scale - 3)};
}

AM_INLINE void aim(const am_strip *strip, const key_vector *upper, const key_vector *lower,
                   am_vf scale, fragment *fragments)
{
    const float texel = 65536; /* 16.16 fixed point */
    am_vf radius = scale * (texel * AM_MATCAP_SIZE / 2), centre = radius - texel / 2;
    am_vf last = 2 * radius - 1.01f * texel, level_top = 2 * texel * AM_MATCAP_SIZE - 4 * radius;
    am_vi level_start = am_vwhole_times(am_vtruncate(level_top), AM_ATLAS_STRIDE);
    am_ramp x = am_ramp_between(upper->nx * radius + centre, lower->nx * radius + centre, strip);
    am_ramp y = am_ramp_between(upper->ny * radius + centre, lower->ny * radius + centre, strip);
    for (int row = 0; row < strip->height; row++) {
        am_vi across = am_vtruncate(am_vmin(am_vpositive(am_ramp_next(&x)), last));
        am_vi down = am_vtruncate(am_vmin(am_vpositive(am_ramp_next(&y)), last));
        fragments[row].index =
            am_vwhole_times(down, AM_ATLAS_STRIDE) + (across >> 16) + level_start;
        fragments[row].between.right = am_vfraction(across) >> 10;
        fragments[row].between.down = am_vfraction(down);
    }
}

static void reflect(const uint32_t *atlas, fragment *fragments, int count)
{
    for (fragment *at = fragments; at < fragments + count; at++)
        at->reflection = am_vpixel_blend_four(atlas, AM_ATLAS_STRIDE, &at->index, at->between.right,
                                              at->between.down);
}

/* Both rows take the scale of the one nearer the outline. Where two drops almost touch, their own
 * scales differ enough to scallop it. */
AM_INLINE am_ramp cover_between(const key_vector *upper, const key_vector *lower,
                                const am_strip *strip)
{
    am_vf scale =
        am_vselect(am_vabs(upper->u) < am_vabs(lower->u), upper->pixels_per_u, lower->pixels_per_u);
    return am_ramp_between(0.5f + upper->u * scale, 0.5f + lower->u * scale, strip);
}

AM_INLINE void finish_as(const am_metal_job *job, am_pen pen, const am_strip *strip,
                         const key_vector *upper, const key_vector *lower,
                         const fragment *fragments, features has)
{
    /* The glint would be thinner than a pixel on a tight curve, so it fades there. */
    am_vf glint_strength =
        am_vmin(level_for(upper, lower).scale * 16, am_vsplat(1)) * job->glint_strength;
    am_ramp glint = am_ramp_between(upper->glint, lower->glint, strip),
            lights = am_ramp_between(upper->lights, lower->lights, strip);
    am_ramp cover = cover_between(upper, lower, strip);
    am_pixel_ramp table = am_pixel_ramp_between(upper->table, lower->table, strip), paint;
    if (has.painted) paint = am_pixel_ramp_between(upper->paint, lower->paint, strip);
    const am_vpixel shine_color = am_vpixel_unpack(am_vsplat_bits(job->shine_color));

    for (int row = 0; row < strip->height; row++) {
        am_vpixel body = fragments[row].reflection;
        if (has.lit) {
            /* Light mostly brightens what is bright; laid over the blacks, it would look like haze.
             */
            am_vf across = am_ramp_next(&glint), streak = am_vpositive(1 - across * across);
            am_vw shine = am_vweight(
                am_vclamp(streak * streak * glint_strength + am_ramp_next(&lights), 0, 1));
            body = screen(body, am_vpixel_scale(am_vpixel_add(body, shine_color), shine));
        }
        if (has.painted) body = screen(am_pixel_ramp_next(&paint), body);
        if (has.edge)
            body = am_vpixel_mix(body, am_pixel_ramp_next(&table),
                                 ~am_vweight(am_vclamp(am_ramp_next(&cover), 0, 1)));
        am_pen_put(&pen, body);
    }
}

AM_INLINE void finish(const am_metal_job *job, am_pen pen, const am_strip *strip,
                      const key_vector *upper, const key_vector *lower, const fragment *fragments,
                      bool painted)
{
    am_vi glinting =
        (am_vmin(upper->glint, lower->glint) < 1) & (am_vmax(upper->glint, lower->glint) > -1);
    if (am_vany(am_vmin(upper->cover, lower->cover) < 1))
        finish_as(job, pen, strip, upper, lower, fragments, (features){true, true, painted});
    else if (am_vany(glinting | (upper->lights + lower->lights > 0)))
        finish_as(job, pen, strip, upper, lower, fragments, (features){false, true, painted});
    else
        finish_as(job, pen, strip, upper, lower, fragments, (features){false, false, painted});
}

/* Mixes in the block's second set of reflections, from the next level. */
AM_INLINE void blend_levels(const am_strip *strip, am_vf onward, fragment *fragments)
{
    am_vw weight = am_vweight(onward);
    for (int row = 0; row < strip->height; row++)
        fragments[row].reflection = am_vpixel_mix(
            fragments[row].reflection, fragments[strip->height + row].reflection, weight);
}

typedef struct body_block {
    int vector;
    bool two_levels;
    fragment *fragments;
} body_block;

static void draw_strip(const am_metal_job *job, am_pen pen, const am_strip *shared,
                       const key_vector *uppers, const key_vector *lowers, int vectors)
{
    const am_strip copy = *shared, *strip = &copy; /* a copy cannot be changed by a store */
    const bool painted = job->surface->paint != NULL;
    fragment fragments[2 * AM_TILE_VECTORS * TALLEST_STRIP], *unused = fragments;
    body_block blocks[AM_TILE_VECTORS];
    int count = 0;
    for (int i = 0; i < vectors; i++) {
        const key_vector *upper = &uppers[i], *lower = &lowers[i];
        if (!upper->near || !lower->near || !am_vany(am_vmax(upper->cover, lower->cover) > 0)) {
            draw_table_block(am_pen_moved_right(pen, i), strip, upper->table, lower->table);
            continue;
        }
        /* Gloss on paint is too faint to show a seam. */
        const level at = level_for(upper, lower);
        const bool two_levels = !painted && am_vany(at.onward > 0);
        blocks[count++] = (body_block){i, two_levels, unused};
        aim(strip, upper, lower, at.scale, unused);
        if (two_levels) aim(strip, upper, lower, at.scale / 2, unused + strip->height);
        unused += strip->height << two_levels;
    }

    reflect(job->atlas->pixels, fragments, (int)(unused - fragments));
    for (const body_block *block = blocks; block < blocks + count; block++) {
        const key_vector *upper = &uppers[block->vector], *lower = &lowers[block->vector];
        if (block->two_levels)
            blend_levels(strip, level_for(upper, lower).onward, block->fragments);
        if (painted)
            finish(job, am_pen_moved_right(pen, block->vector), strip, upper, lower,
                   block->fragments, true);
        else
            finish(job, am_pen_moved_right(pen, block->vector), strip, upper, lower,
                   block->fragments, false);
    }
}

static void draw_body_tile(const am_metal_job *job, const am_tile *tile)
{
    const am_grid *fields = job->surface->fields;
    am_tile by_rows = *tile;
    by_rows.whole.height = fields->height;
    am_scan columns, darkness;
    am_scan_begin(&columns, fields, 0, tile);
    am_scan_begin(&darkness, job->darkness, 1, &by_rows);

    key_vector keys[2][AM_TILE_VECTORS]; /* even rows and odd ones */
    for (int top = tile->top, known = -2; top < tile->bottom;) {
        const am_strip strip = am_strip_from(top, TALLEST_STRIP, tile, fields);
        for (known = am_maxi(known, strip.row - 1); known <= strip.row; known++)
            find_key_row(job, tile, &columns, &darkness, known + 1, keys[(known + 1) & 1]);
        draw_strip(job, am_pen_at(job->target, tile->left, top), &strip, keys[strip.row & 1],
                   keys[~strip.row & 1], columns.vectors);
        top += strip.height;
    }
}

/* With nothing near, the only keys needed are the rows of the table's own coarse shading. */
static void draw_bare_tile(const am_metal_job *job, const am_tile *tile)
{
    const am_grid *darkness = job->darkness;
    am_scan columns;
    am_scan_begin(&columns, darkness, 0, tile);
    for (int top = tile->top; top < tile->bottom;) {
        const am_strip strip = am_strip_from(top, AM_TILE_HEIGHT, tile, darkness);
        const float *upper = am_grid_row(darkness, am_maxi(strip.row, 0)),
                    *lower = am_grid_row(darkness, am_mini(strip.row + 1, darkness->height - 1));
        const am_pen pen = am_pen_at(job->target, tile->left, top);
        for (int i = 0; i < columns.vectors; i++)
            draw_table_block(am_pen_moved_right(pen, i), &strip,
                             shaded_table(job->background, am_scan_stretch(&columns, upper, i)),
                             shaded_table(job->background, am_scan_stretch(&columns, lower, i)));
        top += strip.height;
    }
}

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

static void draw_tiles(const void *argument, int begin, int end)
{
    const am_metal_job *job = argument;
    const am_grid *paint = job->surface->paint;
    for (int index = begin; index < end; index++) {
        am_tile tile = am_tile_at(job->target, index);
        bool near = shows_in_tile(&job->surface->fields[AM_SURFACE_CONTACT], &tile) ||
                    (paint && shows_in_tile(&paint[AM_PAINT_GLOW], &tile));
        if (!near)
            draw_bare_tile(job, &tile);
        else
            draw_body_tile(job, &tile);
    }
}

AM_DEFINE_KERNELS(am_metal_kernels) = {draw_tiles};
