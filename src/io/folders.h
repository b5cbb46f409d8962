/* Where things are kept, by each system's own convention. */
#ifndef AMALGAM_IO_FOLDERS_H
#define AMALGAM_IO_FOLDERS_H

#include "io/file.h"

typedef enum folder_kind {
    FOLDER_SHIPPED_PRESETS, /* found from the program, not from the working directory */
    FOLDER_USER_PRESETS,    /* on Linux $XDG_CONFIG_HOME/amalgam/presets */
    FOLDER_STATE,           /* what the window remembers; on Linux $XDG_STATE_HOME/amalgam */
    FOLDER_PICTURES,
    FOLDER_VIDEOS,
} folder_kind;

/* Creates nothing: a user's folder may not exist yet. Fails if there is no home folder. */
bool folder_find(char path[PATH_SIZE], folder_kind kind, am_error *error);
/* `name` as seen from the home folder. */
bool folder_in_home(char path[PATH_SIZE], const char *name, am_error *error);

#endif
