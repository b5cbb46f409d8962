/* The few things about files that differ between systems. Failures leave their cause in errno. */
#ifndef AMALGAM_IO_FILE_SYSTEM_H
#define AMALGAM_IO_FILE_SYSTEM_H

#include "io/file.h"

#ifdef _WIN32
#define PATH_SEPARATORS "/\\"
#else
#define PATH_SEPARATORS "/"
#endif

typedef struct file_facts {
    uint64_t device, index; /* together, which file it is */
    uint64_t size, written; /* bytes; a time in the system's finest unit */
    bool folder, regular;
    unsigned permissions; /* as chmod takes them */
} file_facts;

bool system_describe(const char *path, file_facts *facts);
bool system_is_absolute(const char *path);
/* An absolute path with no dots and, where the system has them, no links. */
bool system_real_path(char real[PATH_SIZE], const char *path);
bool system_make_folder(const char *path);
/* Creates an empty file, unless the name is taken. */
bool system_create(const char *path);
/* Flushes `source` to the disk and renames it over `target`. */
bool system_replace(const char *source, const char *target);

#endif
