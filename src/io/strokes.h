/* Stroke files: a script of pointer events, one a line, `SECONDS POINTER down|right|move|up X Y`.
 *
 * Between two events a held pointer moves in a straight line. The player cuts those lines at the
 * engine's ticks, so the engine is told the same things at any frame rate. */
#ifndef AMALGAM_IO_STROKES_H
#define AMALGAM_IO_STROKES_H

#include "amalgam/engine.h"

enum { STROKES_MAX_EVENTS = 1000000 };

typedef struct strokes strokes;

/* NULL, with "FILE:LINE: what is wrong and what is allowed", for a bad file. */
strokes *strokes_read(const char *path, am_error *error);
/* The same, for the contents of the file at `path`. */
strokes *strokes_parse(const char *text, size_t size, const char *path, am_error *error);
void strokes_destroy(strokes *script); /* accepts NULL */

/* Use in place of am_engine_advance: plays the script's next `seconds`, however many they are.
 * With a NULL script it only advances. */
void strokes_advance(strokes *script, am_engine *engine, double seconds);

#endif
