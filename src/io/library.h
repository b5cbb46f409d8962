/* The library: every preset in the user's folder and the shipped one, by name.
 *
 * A user's preset hides a shipped one of the same name. Entries are ordered by mode; within a mode
 * its default preset comes first and the rest follow by name. Every mode has its default: where the
 * file is missing, an entry with an empty path stands for the built-in settings. */
#ifndef AMALGAM_IO_LIBRARY_H
#define AMALGAM_IO_LIBRARY_H

#include "amalgam/settings.h"
#include "io/preset.h"

typedef struct library_entry {
    char name[PRESET_NAME_SIZE];
    char description[AM_VALUE_SIZE]; /* for a file with a mistake in it, the message */
    char path[PATH_SIZE];
    int mode; /* -1, and listed last, if the file names none */
    bool shipped, broken;
} library_entry;

typedef struct library {
    library_entry *entries;
    int count;
    uint64_t stamp; /* of the folders' contents when they were read */
} library;

/* Reads the folders into `presets` (zeroed, or from an earlier call, whose entries this frees).
 * Missing folders are no error. On failure the old entries stay. */
bool library_scan(library *presets, am_error *error);
void library_free(library *presets);
/* Has a preset been added, removed or written since the scan? Reads no file's contents. */
bool library_is_stale(const library *presets);

/* In any letter case. NULL, with a suggestion in `error` where one is near, if there is none. */
const library_entry *library_find(const library *presets, const char *name, am_error *error);
/* A mode's entries, which lie side by side from its default on. `count` may be NULL. */
const library_entry *library_of_mode(const library *presets, int mode, int *count);

/* The name for a new preset of `mode`: `wanted`, or else WANTED-2 and so on. It hides no preset but
 * a shipped one of that mode. With `may_exist`, it may be the very name of one of the user's. */
void library_choose_name(const library *presets, int mode, const char *wanted, bool may_exist,
                         char name[PRESET_NAME_SIZE]);
/* The mode to show when nothing names one: mercury, unless it has been left out of the build. */
int library_opening_mode(void);
/* Describes the preset that NAME|FILE stands for. It is a file if it has a folder or ends in .ini.
 */
bool library_resolve(const library *presets, const char *name_or_file, library_entry *entry,
                     am_error *error);
/* Reads an entry's settings afresh. */
am_settings *library_load(const library_entry *entry, am_error *error);

#endif
