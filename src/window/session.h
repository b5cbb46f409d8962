/* What the window remembers from one launch to the next: each mode's preset, the mode in view,
 * unsaved edits, and the sizes of the window and the pointer. */
#ifndef AMALGAM_WINDOW_SESSION_H
#define AMALGAM_WINDOW_SESSION_H

#include "window/deck.h"

/* Starts zeroed, and what was never remembered stays so. */
typedef struct session {
    char mode[TWEAK_NAME_SIZE];
    display_size window; /* in points */
    int pointer_notches;

    char *saved; /* the text last written */
    bool failing;
} session;

void session_free(session *self);

/* Gives the deck its presets and edits. Whatever cannot be read is as on a first launch. */
void session_load(session *self, deck *presets);
/* Writes only if something has changed, and tells the user of the first failure only. */
void session_save(session *self, const deck *presets);

#endif
