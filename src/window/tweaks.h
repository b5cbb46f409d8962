/* Live edits: values that lie over a preset's file. Each has an owner, which is a preset, a mode or
 * the window, and is in force while its owner is. */
#ifndef AMALGAM_WINDOW_TWEAKS_H
#define AMALGAM_WINDOW_TWEAKS_H

#include "amalgam/settings.h"

enum { OWNER_SIZE = 288, TWEAK_NAME_SIZE = 32 };

typedef struct tweak {
    char owner[OWNER_SIZE];
    char section[TWEAK_NAME_SIZE], key[TWEAK_NAME_SIZE];
    char value[AM_VALUE_SIZE];
    char replaced[AM_VALUE_SIZE]; /* what the file said when it was made */
    bool remembered;              /* from an earlier run, so that today's options win over it */
} tweak;

tweak tweak_of(const char *owner, const char *section, const char *key, const char *value,
               const char *replaced);

/* Starts zeroed. */
typedef struct tweaks {
    tweak *items;
    int count;
} tweaks;

void tweaks_free(tweaks *self);
/* These two are false, and change nothing, if memory runs out. */
bool tweaks_copy(tweaks *target, const tweaks *source);
bool tweaks_add(tweaks *self, const tweak *item);

/* Forgets the owner's tweak of `param`, or all of them if that is NULL. */
void tweaks_forget(tweaks *self, const char *owner, const am_param *param);
/* Forgets the owner's tweaks of the keys that `file` has changed since they were made. */
void tweaks_yield_to(tweaks *self, const char *owner, const am_settings *file);

/* Applies either the owner's remembered tweaks or its new ones. One that this version has no use
 * for is passed over, and so is one whose picture or font has gone. */
void tweaks_apply(const tweaks *self, const char *owner, bool remembered, am_settings *settings);

#endif
