/* The typefaces that are built into the program. Open and close fonts on one thread only. */
#ifndef AMALGAM_IO_FONT_H
#define AMALGAM_IO_FONT_H

#include "amalgam/error.h"

#include <SDL_ttf.h>

typedef enum font_face {
    FONT_INTERFACE, /* labels and messages */
    FONT_HEAVY,     /* words to be cast in metal */
    FONT_WORLD,     /* bold, with more scripts: Arabic, Hebrew, Armenian, Georgian, symbols */
} font_face;

/* `pixels` is the height of an em. These start SDL_ttf themselves. */
TTF_Font *font_open(font_face face, int pixels, am_error *error);
TTF_Font *font_open_file(const char *path, int pixels, am_error *error);
void font_close(TTF_Font *font); /* accepts NULL */

#endif
