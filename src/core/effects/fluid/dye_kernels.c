#include "effects/fluid/dye.h"

#include "base/pixels.h"
#include "field/scan.h"

/* An unstirred picture is the sum of these two, a column's and a row's. */
AM_INLINE am_vw unstirred_column(const am_image *dye, int x, bool is_picture)
{
    float step = is_picture ? AM_DYE_FULL / (float)dye->width : 0;
    return am_vwords((am_vramp(x) + 0.5f) * step, am_vsplat(0));
}

AM_INLINE am_vw unstirred_row(const am_image *dye, int y, bool is_picture)
{
    float step = is_picture ? AM_DYE_FULL / (float)dye->height : 0;
    return am_vwords(am_vsplat(0), am_vsplat(((float)y + 0.5f) * step));
}

static void clear(const am_image *dye, bool is_picture)
{
    for (int y = 0; y < dye->height; y++)
        for (int x = 0; x < dye->width; x += AM_LANES)
            am_vstore_bits(am_image_row(dye, y) + x, (am_vu)(unstirred_column(dye, x, is_picture) +
                                                             unstirred_row(dye, y, is_picture)));
}

static void halve(const am_image *half, const am_image *dye)
{
    for (int y = 0; y < half->height; y++) {
        const uint32_t *upper = am_image_row(dye, 2 * y), *lower = am_image_row(dye, 2 * y + 1);
        uint32_t *row = am_image_row(half, y);
        for (int x = 0, width = half->width; x < width; x += AM_LANES) {
            am_vpair top = am_vload_alternate(upper + 2 * x),
                     bottom = am_vload_alternate(lower + 2 * x);
            am_vstore_bits(row + x,
                           (am_vu)am_vaverage_words(
                               am_vaverage_words((am_vw)top.first, (am_vw)top.second),
                               am_vaverage_words((am_vw)bottom.first, (am_vw)bottom.second)));
        }
    }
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
 * difference. Taking most of that off again is nearly as sharp as a cubic, and never unstable;
 * what is left damps ripples one cell wide. */
AM_INLINE am_vw unblur(am_vw dye, am_vw before, am_vw after, am_vw fraction)
{
    am_vw blur = am_vmultiply_high(fraction, ~fraction);
    blur -= blur >> 4;
    am_vw less =
        am_vsubtract_saturating(dye, am_vmultiply_high(am_vaverage_words(before, after), blur));
    return am_vadd_saturating(less, am_vmultiply_high(dye, blur));
}

static void carry_tile(const am_carry_job *job, am_tile tile)
{
    enum { SIDE = AM_DYE_HALO / 2 };
    const am_tile padded = {tile.left - SIDE, tile.top - 1, tile.right + SIDE, tile.bottom + 1,
                            tile.whole};
    tracer trace;
    begin_tracing(&trace, job, &padded);

    am_vw rest[AM_TILE_VECTORS];
    const int width = tile.right - tile.left, later = AM_DYE_FORESIGHT * job->target->stride;
    const am_vw loss = am_vweight(am_vsplat(job->loss));
    /* A loss of less than one unit would round to none, so it is taken whole now and then. */
    const am_vw chance = (am_vw){0} + (uint16_t)(job->chance / am_max(job->loss, 1e-4f));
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
        carry_tile(job, am_dye_tile_at(job->target, i));
}

AM_DEFINE_KERNELS(am_dye_kernels) = {carry, clear, halve};
