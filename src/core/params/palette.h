/* Parameters that are lists of colours. */
#ifndef AM_PARAMS_PALETTE_H
#define AM_PARAMS_PALETTE_H

#include "base/color.h"

enum { AM_MAX_COLORS = 12 };

typedef struct am_palette {
    int count; /* at least one */
    uint32_t colors[AM_MAX_COLORS];
} am_palette;

typedef struct am_bands {
    int count; /* none means unused */
    uint32_t colors[AM_MAX_COLORS];
    float stops[AM_MAX_COLORS]; /* where each colour gives way to the next */
} am_bands;

extern const char *const am_palette_names[];
const am_palette *am_named_palette(int index);

/* In sRGB. The colours lie evenly round a loop, and `turns` is how far along it. */
am_rgb am_palette_at(const am_palette *palette, float turns);

#endif
