/* A bed of wet river stones. Layers of them are dropped one on another, each layer a sheared
 * lattice with a stone in most of its cells, and whatever ends on top is given its colour and
 * grain. */
#include "effects/ripple/brushes.h"

typedef struct layer {
    float cell;  /* short sides */
    float share; /* of the cells that hold a stone */
} layer;

/* What is seen so far, looking down. */
typedef struct heap {
    am_vf light, gloss;
    am_vu bits;
    am_vf x, y; /* across the top stone, from -1 to 1 */
} heap;

AM_INLINE void drop_layer(heap *top, am_vf x, am_vf y, layer stones, int index, float pixel)
{
    /* Sliding each row of cells along hides the lattice. */
    am_vf down = y * (1 / stones.cell) + 0.618f * (float)index;
    am_vi row = whole_part(down);
    am_vf across =
        x * (1 / stones.cell) + 0.382f * am_vfloat(row * (index + 1)) + 0.27f * (float)index;
    am_vi column = whole_part(across);
    am_vu bits = lattice_bits(column + 1000 * index, row);

    /* A stone and its shadow stay inside their cell, so a small one has more room to stray. */
    am_vf radius = 0.22f + 0.14f * chance(bits, 0), room = 1 - 2.7f * radius;
    am_vf dx = (across - am_vfloat(column) - 0.5f + room * (chance(bits, 1) - 0.5f)) / radius;
    am_vf dy = (down - am_vfloat(row) - 0.5f + room * (chance(bits, 2) - 0.5f)) / radius;
    am_vi near = (dx * dx + dy * dy < 1.82f) & (chance(bits, 3) < stones.share);
    if (!am_vany(near)) return;

    /* An egg: squeezed along a random axis, and more so at one end. */
    am_vu more = lattice_bits((am_vi)bits, row);
    am_vf axis_x = 2 * chance(more, 0) - 1, axis_y = 2 * chance(more, 1) - 1;
    am_vf squeezed = dx * axis_x + dy * axis_y, lengthwise = dx * axis_y - dy * axis_x;
    am_vf squeeze = squeezed * (0.95f + 0.22f * lengthwise + 0.1f * squeezed);
    am_vf squared = dx * dx + dy * dy + squeeze * squeeze, reach = am_vsqrt(squared);
    am_vf cover = am_vkeep(near, coverage((1 - reach) * radius, 1.5f * pixel / stones.cell));

    am_vf tilt = -0.55f * (dx + squeeze * axis_x) - 0.7f * (dy + squeeze * axis_y),
          height = am_vsqrt(am_vpositive(1 - squared));
    am_vf fade = am_vkeep(near, am_vsmoothstep(1.35f, 0.85f, reach));
    am_vf shadow = fade * am_vclamp(0.62f - 0.3f * tilt, 0, 0.9f);
    am_vf sheen = am_vsmoothstep(0.86f, 1.05f, 0.55f * tilt + 0.86f * height);
    float exposure = 0.58f + 0.042f * (float)index;
    top->light = am_vlerp(top->light * (1 - shadow),
                          exposure * (0.42f + 0.62f * height + 0.26f * tilt), cover);
    top->gloss = am_vlerp(top->gloss * (1 - fade), exposure * sheen * sheen, cover);

    am_vi owned = cover > 0.5f;
    top->bits = (am_vu)am_vselect(owned, (am_vf)more, (am_vf)top->bits);
    top->x = am_vselect(owned, dx * (1.3f - 0.3f * height), top->x);
    top->y = am_vselect(owned, dy * (1.3f - 0.3f * height), top->y);
}

AM_INLINE am_vrgb pebbles(am_vf x, am_vf y, float pixel)
{
    static const layer layers[] = {{0.021f, 1},    {0.03f, 1},    {0.041f, 1},    {0.055f, 1},
                                   {0.068f, 1},    {0.083f, 1},   {0.1f, 1},      {0.118f, 1},
                                   {0.137f, 0.9f}, {0.16f, 0.9f}, {0.185f, 0.8f}, {0.215f, 0.6f},
                                   {0.27f, 0.4f},  {0.09f, 0.16f}};
    static const uint32_t minerals[] = {0x30404c, 0x4c6878, 0x3f7a74, 0x7c9488, 0x5c6c78,
                                        0xd8d4c0, 0xc49c60, 0xb4603c, 0x84404c, 0x546078};
    heap top = {.light = am_vsplat(0.25f)};
    /* A gentle warp makes each stone a little irregular. */
    am_vf warped_x = x + 0.005f * am_vsin_turns(7.3f * y + 3.1f * x),
          warped_y = y + 0.005f * am_vsin_turns(6.7f * x - 3.7f * y);
    for (int i = 0; i < AM_COUNT(layers); i++)
        drop_layer(&top, warped_x, warped_y, layers[i], i, pixel);

    am_vf own = 64 * chance(top.bits, 0), mottle = clouds(2 * top.x + own, 2 * top.y, 3);
    am_vf speckle = clouds(330 * x, 330 * y, 1) * chance(top.bits, 3);
    am_vrgb stone = ramp(minerals, AM_COUNT(minerals), chance(top.bits, 2) + 0.05f * mottle);

    /* Some stones are banded with quartz. */
    am_vf strata =
        top.x * (chance(top.bits, 1) - 0.5f) + 0.4f * top.y + 0.05f * mottle + chance(top.bits, 3);
    am_vf quartz = am_vsmoothstep(
        1.25f, 1.75f, am_vsin_turns(1.3f * strata) + 0.7f * am_vsin_turns(3.7f * strata));
    stone = am_vrgb_mix(stone, am_vrgb_of(0xe4e4d8),
                        am_vkeep(chance(top.bits, 4) < 0.3f, 0.8f * quartz));

    am_vrgb color = am_vrgb_scale(stone, top.light * (1 + 0.25f * mottle + 0.4f * speckle));
    color = am_vrgb_mix(color, am_vrgb_of(0xd8ecf0), top.gloss * (0.16f + 0.2f * speckle));
    /* The water's own colour veils the stones, and most of all the crevices. */
    return am_vrgb_mix(color, am_vrgb_of(0x0a3c4c),
                       0.2f + 0.55f * am_vsmoothstep(0.8f, 0.1f, top.light));
}

static void rows(const void *image, int begin, int end)
{
    paint_rows(image, begin, end, pebbles);
}

AM_DEFINE_KERNELS(am_pebbles_painter) = {rows};
