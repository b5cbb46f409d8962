/* The tone map: a table of the pixel that shows each amount and mixture of the two inks. */
#ifndef AM_FLUID_COLORS_H
#define AM_FLUID_COLORS_H

#include "params/palette.h"

/* A tone is the square root of the amount of dye; fresh dye is AM_FRESH_TONE of the way up. */
enum { AM_HUES = 256, AM_TONES = 256 };
#define AM_FRESH_TONE 0.78f

typedef struct am_colors {
    am_palette palette; /* what the table was made from */
    uint32_t background;
    uint32_t pixels[AM_HUES * AM_TONES]; /* a row for each hue, which starts with the background */
} am_colors;

/* Does nothing if the table already suits. */
void am_colors_update(am_colors *colors, const am_palette *palette, uint32_t background);

#endif
