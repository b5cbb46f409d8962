/* A pool's floor of glazed fish-scale tiles, from pale shallows to a deep end, with a few gilded.
 */
#include "effects/ripple/brushes.h"

#define RADIUS 0.043f /* of a tile, in short sides; other lengths here are in these radii */

/* The tile under a point: a half disc, and a stem between the two tiles below it. */
typedef struct scale {
    am_vu bits;
    am_vf x, y;   /* from the disc's centre */
    am_vf inset;  /* distance to the outline */
    am_vf facing; /* how squarely the nearest edge faces the light, from -1 to 1 */
} scale;

/* Discs are centred on every other column, and alternate rows are shifted by one. */
AM_INLINE am_vi nearest_column(am_vf x, am_vi row)
{
    return 2 * whole_part(0.5f * (x - am_vfloat(row & 1) + 1)) + (row & 1);
}

AM_INLINE scale find_scale(am_vf x, am_vf y)
{
    am_vi row = whole_part(y) + 1;
    am_vf across = x - am_vfloat(nearest_column(x, row)), down = y - am_vfloat(row);
    row += across * across + down * down > 1;
    am_vi column = nearest_column(x, row);
    scale tile = {
        .bits = lattice_bits(column, row), .x = x - am_vfloat(column), .y = y - am_vfloat(row)};

    am_vf stem_x = am_vselect(tile.x < 0, am_vsplat(-1), am_vsplat(1)) - tile.x,
          stem_y = 1 - tile.y;
    am_vf to_arc = 1 - am_vsqrt(tile.x * tile.x + tile.y * tile.y),
          to_stem = am_vsqrt(stem_x * stem_x + stem_y * stem_y) - 1;
    am_vf nearer_arc = am_vsmoothstep(-0.06f, 0.06f, to_stem - to_arc);
    tile.inset = am_vmin(to_arc, to_stem);
    tile.facing =
        -0.6f * am_vlerp(stem_x, tile.x, nearer_arc) - 0.8f * am_vlerp(stem_y, tile.y, nearer_arc);
    return tile;
}

/* 0 in the shallows to 1 at the deep end. */
AM_INLINE am_vf depth_at(am_vf x, am_vf y)
{
    am_vf along = 0.42f * x + 0.5f * y + 0.09f * am_vsin_turns(0.7f * x - 0.55f * y + 0.1f);
    return 0.5f + 0.62f * along * am_vrsqrt(1 + along * along);
}

AM_INLINE am_vrgb glaze(scale tile, am_vf x, am_vf y, am_vf depth)
{
    static const uint32_t blues[] = {0x7cdcc8, 0x38c8c0, 0x12acc0, 0x0a88b8,
                                     0x0a62a4, 0x0a4084, 0x082458};
    static const uint32_t golds[] = {0xfff0b8, 0xe0c070, 0xa88c40, 0x5c6030};
    /* The glaze runs in rays from the stem, and pools darker toward the rim. */
    am_vf own = 64 * chance(tile.bits, 0),
          rays = noise(9 * tile.x / (1.25f - tile.y) + own, 1.2f * tile.y);
    am_vf mottle = clouds(2.5f * tile.x + own, 2.5f * tile.y, 3);
    am_vf thickness =
        0.1f * mottle + 0.07f * rays + 0.09f * tile.y + 0.08f * am_vsmoothstep(0.3f, 0, tile.inset);
    am_vf batch = 0.2f * (chance(tile.bits, 1) + chance(tile.bits, 2) - 1);
    am_vrgb color = ramp(blues, AM_COUNT(blues), depth + batch + thickness);

    /* Gilded tiles gather along a winding line. */
    am_vf vein = am_vabs(depth_at(x - RADIUS * tile.x, y - RADIUS * tile.y) - 0.47f);
    am_vi gilded = chance(tile.bits, 4) < 0.2f - 3.4f * vein;
    return am_vrgb_mix(
        color, ramp(golds, AM_COUNT(golds), 0.5f + 0.3f * tile.x + 3.6f * thickness + batch),
        am_vkeep(gilded, am_vsplat(1)));
}

AM_INLINE am_vrgb tiles(am_vf x, am_vf y, float pixel)
{
    static const uint32_t grouts[] = {0xc4dccc, 0x6cb4b8, 0x2c5c88};
    const float joint = 0.022f, bevel = 0.11f;
    scale tile = find_scale(x / RADIUS, y / RADIUS);
    am_vf depth = depth_at(x, y), grain = noise(420 * x + 170 * y, 420 * y - 170 * x);
    am_vf rim = am_vsmoothstep(joint + bevel, joint, tile.inset);
    am_vrgb face = am_vrgb_scale(glaze(tile, x, y, depth),
                                 1 + 0.06f * grain + rim * (0.2f * tile.facing - 0.2f));
    am_vf gleam = am_vpositive(tile.facing) * 4 * rim * (1 - rim);
    face = am_vrgb_mix(face, am_vrgb_of(0xe8fff8), 0.3f * gleam * gleam * gleam * (1.2f - depth));

    am_vrgb grout = am_vrgb_scale(ramp(grouts, AM_COUNT(grouts), depth), 0.92f + 0.16f * grain);
    return am_vrgb_mix(grout, face, coverage(tile.inset - joint, 1.3f * pixel / RADIUS));
}

static void rows(const void *image, int begin, int end)
{
    paint_rows(image, begin, end, tiles);
}

AM_DEFINE_KERNELS(am_tiles_painter) = {rows};
