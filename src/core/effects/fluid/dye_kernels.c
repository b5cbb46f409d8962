#include "effects/fluid/dye.h"

#include "base/pixels.h"
#include "effects/fluid/brush.h"
#include "field/scan.h"

/* An unstirred picture is the sum of these two, a column's and a row's. */
AM_INLINE am_vw unstirred_column(const am_image *dye, int x, bool is_picture)
{
    return am_vwords((am_vramp(x) + 0.5f) * (is_picture ? AM_DYE_FULL / (float)dye->width : 0),
                     am_vsplat(0));
}

AM_INLINE am_vw unstirred_row(const am_image *dye, int y, bool is_picture)
{
    return am_vwords(am_vsplat(0), am_vsplat(((float)y + 0.5f) *
                                             (is_picture ? AM_DYE_FULL / (float)dye->height : 0)));
}

static void clear(const am_image *dye, bool is_picture)
{
    for (int y = 0; y < dye->height; y++)
        for (int x = 0; x < dye->width; x += AM_LANES)
            am_vstore_bits(am_image_row(dye, y) + x, (am_vu)(unstirred_column(dye, x, is_picture) +
                                                             unstirred_row(dye, y, is_picture)));
}

/* Finds where each cell of a tile has come from. Positions in the source are 16.16 fixed point. */
typedef struct tracer {
    am_scan drift;
    am_vf column[AM_TILE_VECTORS];
    float row_step;
    am_vec2 per_drift, last;
    am_image source;
} tracer;

typedef struct traced_row {
    am_vw dye[AM_TILE_VECTORS];
    am_vw rightward[AM_TILE_VECTORS], downward[AM_TILE_VECTORS]; /* how far between cells it lay */
} traced_row;

/* `tile` may reach outside the target, where the edge is repeated. */
AM_INLINE void begin_tracing(tracer *trace, const am_carry_job *job, const am_tile *tile)
{
    const float cell = 65536;
    const am_vec2 size = {cell * (float)job->source->width, cell * (float)job->source->height};
    am_scan_begin(&trace->drift, job->drift, 2, tile);
    for (int i = 0; i < trace->drift.vectors; i++)
        trace->column[i] =
            (am_vramp(tile->left + i * AM_LANES) + 0.5f) * (size.x / (float)tile->whole.width) -
            cell / 2;
    trace->row_step = size.y / (float)tile->whole.height;
    trace->per_drift = am_scale(size, job->seconds);
    trace->last = (am_vec2){size.x - cell, size.y - cell};
    trace->source = *job->source;
}

/* Two short loops keep more loads in flight than one long one. */
static void trace_row(tracer *trace, int y, traced_row *restrict row)
{
    const am_vf down = am_scan_row(&trace->drift, y);
    const float here = ((float)y + 0.5f) * trace->row_step - 32768;
    const am_vec2 per_drift = trace->per_drift, last = trace->last;
    const int vectors = trace->drift.vectors, stride = trace->source.stride;
    am_vi index[AM_TILE_VECTORS];
    for (int i = 0; i < vectors; i++) {
        am_vi from_x = am_vtruncate(am_vclamp(
            trace->column[i] - per_drift.x * am_scan_at(&trace->drift, 0, i, down), 0, last.x));
        am_vi from_y = am_vtruncate(
            am_vclamp(here - per_drift.y * am_scan_at(&trace->drift, 1, i, down), 0, last.y));
        index[i] = am_vwhole_times(from_y, stride) + (from_x >> 16);
        row->rightward[i] = am_vfraction(from_x);
        row->downward[i] = am_vfraction(from_y);
    }
    const uint32_t *upper = trace->source.pixels, *lower = upper + stride;
    __asm__("" : "+r"(lower)); /* or the compiler adds the stride to every index */
    for (int i = 0; i < vectors; i++) {
        __builtin_prefetch(lower + AM_DYE_FORESIGHT * stride + index[i][0]);
        am_vpair top = am_vload_pairs_at(upper, &index[i]),
                 bottom = am_vload_pairs_at(lower, &index[i]);
        row->dye[i] = am_vmix_words(
            am_vmix_words((am_vw)top.first, (am_vw)top.second, row->rightward[i]),
            am_vmix_words((am_vw)bottom.first, (am_vw)bottom.second, row->rightward[i]),
            row->downward[i]);
    }
}

/* Interpolating a fraction f of the way between two cells blurs by f (1 - f) / 2 of the second
 * difference. Taking that off again is as sharp as a cubic, and never unstable. */
AM_INLINE am_vw unblur(am_vw dye, am_vw before, am_vw after, am_vw fraction)
{
    am_vw blur = am_vmultiply_high(fraction, ~fraction);
    am_vw less =
        am_vsubtract_saturating(dye, am_vmultiply_high(am_vaverage_words(before, after), blur));
    return am_vadd_saturating(less, am_vmultiply_high(dye, blur));
}

static void carry_tile(const am_carry_job *job, am_tile tile)
{
    enum { SIDE = AM_DYE_HALO / 2 };
    tracer trace;
    begin_tracing(
        &trace, job,
        &(am_tile){tile.left - SIDE, tile.top - 1, tile.right + SIDE, tile.bottom + 1, tile.whole});
    am_vw rest[AM_TILE_VECTORS];
    const int width = tile.right - tile.left, later = AM_DYE_FORESIGHT * job->target->stride;
    const am_vw loss = am_vweight(am_vsplat(job->loss));
    const am_vw chance =
        am_vboth_words((am_vi)am_vsplat_bits((uint32_t)(job->chance / am_max(job->loss, 1e-4f))));
    for (int x = 0; x < width; x += AM_LANES)
        rest[x / AM_LANES] = unstirred_column(job->target, tile.left + x, job->is_picture) + chance;

    traced_row rows[3], *above = &rows[0], *here = &rows[1], *below = &rows[2];
    trace_row(&trace, tile.top - 1, above);
    trace_row(&trace, tile.top, here);
    for (int y = tile.top; y < tile.bottom; y++) {
        trace_row(&trace, y + 1, below);
        const am_vw rest_row = unstirred_row(job->target, y, job->is_picture);
        uint32_t *out = am_image_row(job->target, y) + tile.left;
        for (int x = 0, i = 0; x < width; x += AM_LANES, i++) {
            const int at = SIDE + x;
            __builtin_prefetch(out + later + x, 1);
            am_vw dye = am_words_at(here->dye, at);
            dye = unblur(dye, am_words_at(here->dye, at - 1), am_words_at(here->dye, at + 1),
                         am_words_at(here->rightward, at));
            dye = unblur(dye, am_words_at(above->dye, at), am_words_at(below->dye, at),
                         am_words_at(here->downward, at));
            dye += am_vmultiply_high(rest[i] + rest_row, loss) -
                   am_vmultiply_high(am_vadd_saturating(dye, chance), loss);
            am_vstore_bits(out + x, (am_vu)dye);
        }
        traced_row *done = above;
        above = here, here = below, below = done;
    }
}

static void carry(const void *argument, int begin, int end)
{
    const am_carry_job *job = argument;
    for (int i = begin; i < end; i++)
        carry_tile(job, am_dye_tile_at(job->target->width, job->target->height, i));
}

/* The brush leaves streaks of uneven strength and hue, for the flow to draw out into filaments. */
AM_INLINE am_vw fresh_dye(const am_paint_job *job, am_vf side)
{
    am_vf broad = am_vsin_turns(1.3f * side + job->bristles),
          fine = am_vsin_turns(3.7f * side - 2 * job->bristles);
    am_vf streak = 0.5f + 0.2f * broad + 0.299f * fine;
    am_vf amount = AM_DYE_FULL * am_vlerp(am_vsplat(0.1f), am_vsplat(1), streak * streak);
    am_vf hue = am_vclamp(job->hue + 0.22f * side + 0.05f * broad, 0, 1);
    return am_vwords(amount * (1 - hue), amount * hue);
}

/* Fresh dye replaces the old instead of adding to it, so no amount of painting overflows. */
static void paint(const am_paint_job *job, const am_tile *within)
{
    const am_image *dye = job->dye;
    const am_vec2 cell = {job->world.x / (float)dye->width, job->world.y / (float)dye->height};
    const am_brush brush = am_brush_from(job->stroke);
    const am_tile cells = am_brush_cells(&brush, job->world, within->whole);
    const int left = am_maxi(cells.left / AM_LANES * AM_LANES, within->left),
              right = am_mini(cells.right, within->right);
    const float opacity = 4 * am_min(job->stroke->force, 1);
    for (int y = am_maxi(cells.top, within->top); y < am_mini(cells.bottom, within->bottom); y++) {
        uint32_t *row = am_image_row(dye, y);
        float down = ((float)y + 0.5f) * cell.y;
        for (int x = left; x < right; x += AM_LANES) {
            am_vf across = (am_vramp(x) + 0.5f) * cell.x,
                  cover = opacity * am_brush_cover(&brush, across, down);
            if (!am_vany(cover > 0)) continue;
            am_vw fresh = fresh_dye(job, am_brush_side(&brush, across, down));
            am_vstore_bits(row + x, (am_vu)am_vmix_words((am_vw)am_vload_bits(row + x), fresh,
                                                         am_vweight(cover / (1 + cover))));
        }
    }
}

AM_DEFINE_KERNELS(am_dye_kernels) = {carry, clear, paint};
