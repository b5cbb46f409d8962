/* Chooses the line breaks that let a word or phrase be largest in a window of a given shape. */
#ifndef AMALGAM_IO_WORD_WRAP_H
#define AMALGAM_IO_WORD_WRAP_H

#include "io/word_pieces.h"

typedef struct word_lines {
    int count;
    int first[WORD_MAX_CHARACTERS], end[WORD_MAX_CHARACTERS]; /* each line's pieces */
} word_lines;

/* `widths` are the pieces' in ems, and `aspect` is width over height. Unused entries are zero. */
word_lines word_wrap(const word_piece *pieces, const float *widths, int count, float aspect);

/* The width of the widest line and the height of them all, roughly, in ems. */
void word_extent(const word_lines *lines, const float *widths, float *width, float *height);

#endif
