/* What sort of file something is, so that a dropped one goes to the right reader. */
#ifndef AMALGAM_IO_KIND_H
#define AMALGAM_IO_KIND_H

#include "amalgam/error.h"

#include <SDL.h>

typedef enum file_kind { KIND_PRESET, KIND_PICTURE, KIND_VIDEO, KIND_FONT } file_kind;

/* Goes by the first bytes, then by the name. Fails for a file that is missing, empty or of no
 * use. */
bool kind_of_file(const char *path, file_kind *kind, am_error *error);

/* Opens an ordinary file that has something in it, or says what else `path` is. */
SDL_RWops *kind_open(const char *path, am_error *error);

#endif
