/* Text cut into the pieces that are drawn one at a time.
 *
 * Where letters stand alone a piece is a letter with its accents, so that they can be set a little
 * apart. Where they join or change places, as in Arabic or Devanagari, it is the whole word, and
 * HarfBuzz shapes it. */
#ifndef AMALGAM_IO_WORD_PIECES_H
#define AMALGAM_IO_WORD_PIECES_H

#include <SDL_ttf.h>
#include <stdbool.h>
#include <stdint.h>

enum { WORD_MAX_CHARACTERS = 40, WORD_MAX_BYTES = 4 * WORD_MAX_CHARACTERS };

typedef struct word_piece {
    const char *script; /* its ISO 15924 name, if it needs shaping; else NULL */
    char text[WORD_MAX_BYTES + 1];
    bool right_to_left;
    bool is_space;
    bool may_end_line;
} word_piece;

/* Joiners, direction marks and the like: a font need not have them. */
bool word_is_invisible(uint32_t character);

/* Returns how many pieces there are. Spaces at the ends go, and a run of them becomes one. */
int word_split(const char *text, word_piece pieces[WORD_MAX_CHARACTERS]);

/* Sets `font` to shape the piece's script, in its direction, and returns it. */
TTF_Font *word_font_for(TTF_Font *font, const word_piece *piece);

/* Fills `order` with the indices from `first` to before `end`, as they stand from left to right. */
void word_visual_order(const word_piece *pieces, int first, int end, int *order);

#endif
