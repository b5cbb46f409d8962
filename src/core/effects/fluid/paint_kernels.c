#include "effects/fluid/paint.h"

#include "base/pixels.h"
#include "effects/fluid/brush.h"

#define REACH 2.7f /* in radii of the pointer */

/* 0 is the palette's first colour and 1 its last. Fingers that are down together get different
 * ones. */
static float hue_of(const am_paint_job *job, const am_stroke *stroke)
{
    float turns = job->hue_phase + 0.23f * (float)stroke->pointer;
    return am_lerp(0.06f, 0.94f, 2 * fabsf(turns - roundf(turns)));
}

/* A slow pointer would flood its own eddies with one flat colour, so its dye comes in pulses. */
static float opacity_of(const am_paint_job *job, const am_stroke *stroke)
{
    float haste = stroke->pressed ? 1 : am_smoothstep(0.1f, 1, am_length(stroke->velocity));
    return 4.5f * am_min(stroke->force, 1) * am_lerp(job->pulse, 1, haste);
}

/* Streaks run along a moving stroke, and in rings round a pointer at rest. */
AM_INLINE am_vf across_streaks(const am_brush *brush, am_vec2 centre, am_vf x, float y)
{
    if (brush->moving) return am_brush_side(brush, x, y);
    return am_vsqrt((x - centre.x) * (x - centre.x) + am_square(y - centre.y)) * (1 / brush->reach);
}

/* Waves of unrelated lengths, so that no two streaks are alike. `shift` moves them, in turns. */
AM_INLINE am_vw fresh_dye(am_vf across, float middle_hue, float shift)
{
    am_vf broad = am_vsin_turns(1.1f * across + shift);
    am_vf fine = am_vsin_turns(4.3f * across + 0.35f * am_vsin_turns(1.7f * across + 0.2f) - shift);
    am_vf streak = (0.7f + 0.3f * broad) * (0.62f + 0.38f * fine);
    am_vf amount = AM_DYE_FULL * streak * (0.1f + 0.9f * streak);
    am_vf hue = am_vclamp(middle_hue + 0.17f * across + 0.05f * fine, 0, 1);
    return am_vwords(amount * (1 - hue), amount * hue);
}

/* Fresh dye replaces the old instead of adding to it, so no amount of painting overflows. */
static void paint(const am_paint_job *job, const am_stroke *stroke, const am_tile *within)
{
    const am_brush brush = am_brush_from(stroke, REACH * stroke->radius, job->sprinkler);
    const am_tile cells = am_brush_cells(&brush, job->world, within);
    if (cells.left >= cells.right || cells.top >= cells.bottom) return;

    const am_vec2 cell = {job->world.x / (float)job->dye->width,
                          job->world.y / (float)job->dye->height};
    const float hue = hue_of(job, stroke), opacity = opacity_of(job, stroke);
    for (int row = cells.top; row < cells.bottom; row++) {
        uint32_t *dye = am_image_row(job->dye, row);
        const float y = ((float)row + 0.5f) * cell.y;
        for (int column = cells.left; column < cells.right; column += AM_LANES) {
            am_vf x = (am_vramp(column) + 0.5f) * cell.x;
            am_vf cover = opacity * am_brush_cover(&brush, x, y);
            if (!am_vany(cover > 0)) continue;
            am_vw old = (am_vw)am_vload_bits(dye + column);
            am_vw fresh =
                fresh_dye(across_streaks(&brush, stroke->to, x, y), hue, 3 * job->hue_phase);
            am_vstore_bits(dye + column,
                           (am_vu)am_vmix_words(old, fresh, am_vweight(cover / (1 + cover))));
        }
    }
}

AM_DEFINE_KERNELS(am_paint_kernels) = {paint};
