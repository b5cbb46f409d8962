/* What sort of file something is, so that a dropped one goes to the right reader. */
#ifndef IO_KIND_H
#define IO_KIND_H

#include "amalgam/error.h"

typedef enum file_kind { KIND_PRESET, KIND_PICTURE, KIND_VIDEO, KIND_FONT } file_kind;

/* Goes by the first bytes, then by the name. Fails for a file that is missing, empty or of no use,
 * with advice where there is some (HEIC: convert it). */
bool kind_of_file(const char *path, file_kind *kind, am_error *error);

#endif
