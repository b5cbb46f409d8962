/* Files, handled so that nothing is lost: new files get new names, and an old file is replaced
 * only by a complete one.
 *
 * Paths are UTF-8 everywhere. On Windows the program's manifest makes that the system's narrow
 * encoding, so fopen and stat take them as they are. Errors begin with the path. */
#ifndef AMALGAM_IO_FILE_H
#define AMALGAM_IO_FILE_H

#include "amalgam/error.h"

#include <stddef.h>
#include <stdint.h>

enum { PATH_SIZE = 4096 }; /* bytes, with the terminator */
enum { FILE_MAX_COPY_BYTES = 1 << 30 };

/* ---- Names -----------------------------------------------------------------------------------*/

/* What follows the last separator. */
const char *path_name(const char *path);
/* The name's last dot and what follows it; or "". */
const char *path_extension(const char *path);
/* In any letter case; `extension` includes its dot. */
bool path_has_extension(const char *path, const char *extension);
/* The name without its extension, cut to fit. */
void path_stem(char *stem, size_t size, const char *path);
/* What precedes the name; "." if nothing does. */
void path_folder(char folder[PATH_SIZE], const char *path);
/* `name` as seen from `folder`: an absolute name stays as it is. */
bool path_join(char path[PATH_SIZE], const char *folder, const char *name, am_error *error);
/* `name` as seen from the working directory. It need not exist. */
bool path_absolute(char path[PATH_SIZE], const char *name, am_error *error);

/* ---- Reading ---------------------------------------------------------------------------------*/

bool file_exists(const char *path); /* a folder counts */
bool file_is_writable(const char *path);
/* True if both exist and are one file, by whatever links and spellings. */
bool file_same(const char *a, const char *b);
/* A number that changes when the file is written, replaced or removed; 0 if there is none. */
uint64_t file_stamp(const char *path);

/* The whole file and a terminator, for the caller to free. Refuses more than `limit` bytes. */
char *file_read(const char *path, size_t limit, size_t *size, am_error *error);

/* ---- Writing ---------------------------------------------------------------------------------*/

/* Makes the folder and any missing parents. */
bool file_make_folder(const char *folder, am_error *error);

/* Claims FOLDER/STEM.EXT, or STEM-2.EXT and so on if that is taken, by creating it empty. Makes the
 * folder if need be. `extension` includes its dot. */
bool file_create_unique(char path[PATH_SIZE], const char *folder, const char *stem,
                        const char *extension, am_error *error);

/* Creates an empty hidden file beside `target`, with its extension and permissions. Fill it, then
 * either file_commit or remove it. */
bool file_create_draft(char draft[PATH_SIZE], const char *target, am_error *error);
/* Puts `draft` in the place of `target` in one step. On failure the draft is removed. */
bool file_commit(const char *draft, const char *target, am_error *error);

/* Writes or replaces a file by way of a draft. */
bool file_write(const char *path, const void *bytes, size_t size, am_error *error);
/* Writes a file under a name from file_create_unique. */
bool file_write_new(char path[PATH_SIZE], const char *folder, const char *stem,
                    const char *extension, const void *bytes, size_t size, am_error *error);
/* The same, named after `name`, unless an earlier call has left these very bytes there. */
bool file_write_once(char path[PATH_SIZE], const char *folder, const char *name, const void *bytes,
                     size_t size, am_error *error);
/* The same, with the contents of `source`. */
bool file_copy_into(char copy[PATH_SIZE], const char *folder, const char *name, const char *source,
                    am_error *error);

#endif
