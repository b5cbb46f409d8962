/* Text as coverage masks, set at the display's own resolution and remembered between frames. */
#ifndef AMALGAM_UI_TYPESETTER_H
#define AMALGAM_UI_TYPESETTER_H

#include "ui/canvas.h"

#include <SDL_ttf.h>

typedef enum text_style { TEXT_SMALL, TEXT_BODY, TEXT_TITLE, TEXT_LARGE, TEXT_STYLES } text_style;

/* What becomes of text that is wider than its room. */
typedef enum text_overflow { TEXT_RUNS_ON, TEXT_ELIDES, TEXT_WRAPS } text_overflow;

/* Lengths are in pixels. */
typedef struct lettering {
    mask shape;
    int line_height; /* of each line in the mask */
    int middle;      /* from the top of a line to half the height of its capitals */
    uint64_t key, last_used;
} lettering;

enum { TYPESETTER_MEMORY = 256, TYPESETTER_FACES = 2 };

/* Starts zeroed. */
typedef struct typesetter {
    float scale;
    TTF_Font *fonts[TEXT_STYLES][TYPESETTER_FACES];
    lettering memory[TYPESETTER_MEMORY];
    uint64_t clock;
} typesetter;

void typesetter_free(typesetter *self);
/* Pixels to a unit. */
void typesetter_set_scale(typesetter *self, float scale);

/* Valid until the next call. The mask is empty if the text is, or if memory runs out. */
const lettering *typeset(typesetter *self, text_style style, const char *text,
                         text_overflow overflow, int room);

#endif
