/* Smooth shapes, blended straight onto an image.
 *
 * Lengths are in interface units, which `scale` turns into pixels, and colours are 0xAARRGGBB with
 * plain alpha. The image is either the picture itself or a clear layer to lay over it; for the sake
 * of such a layer, the canvas notes which parts it has painted. */
#ifndef AMALGAM_UI_CANVAS_H
#define AMALGAM_UI_CANVAS_H

#include "amalgam/image.h"
#include "ui/rect.h"

#include <SDL_rect.h>

enum { CANVAS_BANDS = 24 };

typedef struct canvas {
    am_image image;
    float scale;   /* pixels to a unit */
    float opacity; /* multiplies every colour's alpha */
    SDL_Rect clip;
    SDL_Rect painted[CANVAS_BANDS]; /* a box for each band of rows; they do not overlap */
} canvas;

/* Coverage from 0 to 255, in rows without padding. */
typedef struct mask {
    uint8_t *coverage;
    int width, height;
} mask;

canvas canvas_on(const am_image *image, float scale);
void canvas_clip(canvas *self, rect area);
void canvas_unclip(canvas *self);

/* Rounded rectangles, with their sides on whole pixels. A large radius makes a pill or a disc. */
void canvas_fill(canvas *self, rect area, float radius, uint32_t color);
void canvas_outline(canvas *self, rect area, float radius, float thickness, uint32_t color);
/* Darkens only what is outside `area`, as far as `reach`. */
void canvas_shadow(canvas *self, rect area, float radius, float reach, uint32_t color);

void canvas_line(canvas *self, float x0, float y0, float x1, float y1, float thickness,
                 uint32_t color);
/* `left` and `top` are in pixels. */
void canvas_mask(canvas *self, int left, int top, const mask *shape, uint32_t color);

#endif
