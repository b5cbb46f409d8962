/* A word or short phrase as a shape for mercury to form. Use it on the thread that opens fonts. */
#ifndef AMALGAM_IO_WORD_H
#define AMALGAM_IO_WORD_H

#include "amalgam/error.h"
#include "amalgam/image.h"

typedef struct word word;

/* `font_path` is "" for the built-in fonts. Fails, naming it, if the font lacks a character. */
word *word_create(const char *text, const char *font_path, am_error *error);
void word_destroy(word *self); /* accepts NULL */

/* Gives the letters in alpha, cropped, wrapped for a window of this aspect and centred; or NULL if
 * the text leaves no mark. The picture belongs to the word, and is the same one for as long as the
 * lines break in the same places. */
bool word_shape(word *self, float aspect, am_picture **shape, am_error *error);

#endif
