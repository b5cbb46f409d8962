#include "params/palette.h"

#include <stddef.h>

#define PALETTES(X)                                                                                \
    X(neon, 0xff2e88, 0x9b3cff, 0x2f7bff, 0x14dcf0, 0xffb020)                                      \
    X(lava, 0xff3010, 0xff7a12, 0xffb428, 0xf01c48)                                                \
    X(aurora, 0x12e8a0, 0x10b8ff, 0x4a50ff, 0xc040ff)                                              \
    X(sunset, 0xff9a1f, 0xff3d54, 0xd02aa8, 0x6a38ff)                                              \
    X(ocean, 0x0a4cff, 0x00b4f0, 0x1ae8cc)                                                         \
    X(blossom, 0xff4f9a, 0xff9a8a, 0xb866ff)                                                       \
    X(amber, 0xff8a08, 0xffbc28, 0xe05a04)                                                         \
    X(jade, 0x24c890, 0x98dc98, 0x1c94a8)                                                          \
    X(rainbow, 0xff2a2a, 0xffc21a, 0x2ee04a, 0x16d4ff, 0x3648ff, 0xe62eff)

#define NAME(name, ...) #name,
#define COLORS(name, ...) {AM_COUNT(((uint32_t[]){__VA_ARGS__})), {__VA_ARGS__}},

const char *const am_palette_names[] = {PALETTES(NAME) NULL};
static const am_palette palettes[] = {PALETTES(COLORS)};

const am_palette *am_named_palette(int index)
{
    return &palettes[index];
}

am_rgb am_palette_at(const am_palette *palette, float turns)
{
    float along = (turns - floorf(turns)) * (float)palette->count;
    int index = (int)along;
    return am_rgb_mix(am_rgb_unpack(palette->colors[index % palette->count]),
                      am_rgb_unpack(palette->colors[(index + 1) % palette->count]),
                      along - (float)index);
}
