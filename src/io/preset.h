/* Presets: settings as INI files, read as people type them and written so that they read back.
 *
 * In settings, the value of a file parameter is always an absolute path, a built-in name or empty.
 * Reading resolves paths against the preset's folder, and overrides against the working one. */
#ifndef AMALGAM_IO_PRESET_H
#define AMALGAM_IO_PRESET_H

#include "amalgam/settings.h"
#include "io/file.h"

enum { PRESET_MAX_BYTES = 64 * 1024, PRESET_MAX_LINE = 190, PRESET_NAME_SIZE = 256 };

/* ---- Reading ---------------------------------------------------------------------------------*/

/* New settings; or NULL, with "FILE:LINE: what is wrong and what is allowed". */
am_settings *preset_read(const char *path, am_error *error);
/* The same, for the contents of the file at `path`. */
am_settings *preset_parse(const char *text, size_t size, const char *path, am_error *error);

/* The mode that a file names, even if it has mistakes elsewhere; -1 if none. */
int preset_peek_mode(const char *path);

/* Puts "PATH:LINE: " before an error about a file or word that a preset names. Returns false. */
bool preset_blame(const char *path, const am_settings *settings, am_error *error);

/* ---- Overriding ------------------------------------------------------------------------------*/

enum { MAX_OVERRIDES = 256 };

/* Assignments of the form SECTION.KEY=VALUE, in order. The strings are borrowed. */
typedef struct overrides {
    const char *items[MAX_OVERRIDES];
    int count;
} overrides;

/* Validates an assignment and appends it. */
bool overrides_add(overrides *list, const char *assignment, am_error *error);
/* Applies those that concern the settings' mode, and passes over other modes' sections. */
bool overrides_apply(const overrides *list, am_settings *settings, am_error *error);
/* Applies one assignment, and fails if it is for another mode. */
bool override_apply(const char *assignment, am_settings *settings, am_error *error);
/* The mode whose section an assignment names; -1 for a section that all modes share. */
int override_mode(const char *assignment);

/* ---- Writing ---------------------------------------------------------------------------------*/

/* What a parameter accepts, such as "0 to 1" or "on, off". */
void preset_describe_range(char range[AM_VALUE_SIZE], const am_param *param);

/* Every setting, commented, as text for the caller to free. */
char *preset_format(const am_settings *settings, am_error *error);

/* A typed name as every system can hold it, and neither hidden nor a path. */
void preset_stem(char stem[PRESET_NAME_SIZE], const char *name);

/* Saves the settings in `folder` as NAME.ini, or NAME-2.ini and so on if that is taken, with copies
 * of the pictures and font that they name. The pictures lose their metadata. */
bool preset_save(char path[PATH_SIZE], const am_settings *settings, const char *folder,
                 const char *name, am_error *error);

/* Copies a preset file into `folder` with its comments, and with the files that it names: to keep a
 * dropped preset, or to edit a read-only one. If `folder` has that very preset, gives its path. */
bool preset_import(char path[PATH_SIZE], const char *source, const char *folder, const char *name,
                   am_error *error);
/* Brings such a copy up to date. */
bool preset_renew_import(const char *copy, const char *source, am_error *error);

#endif
