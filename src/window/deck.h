/* The deck: which preset each mode has, and the settings that follow from it.
 *
 * Later wins: the preset's file, edits remembered from an earlier run, --set, live edits. The
 * settings change at once, and reach the engine in one commit when the files that they name have
 * loaded. If that fails, the change is taken back and the engine keeps what it had. */
#ifndef AMALGAM_WINDOW_DECK_H
#define AMALGAM_WINDOW_DECK_H

#include "io/assets.h"
#include "io/library.h"
#include "io/preset.h"
#include "ui/notices.h"
#include "window/crossfade.h"
#include "window/tweaks.h"

enum { DECK_MAX_MODES = 9 }; /* one for each digit key */

/* A file that is being watched, and what is wrong with it. */
typedef struct watch {
    uint64_t stamp, new_stamp; /* when it was read, and when it was last looked at */
    am_error trouble;          /* or "" */
} watch;

typedef struct deck_slot {
    library_entry entry; /* the preset in use, even if its file is bad */
    bool outside;        /* its file is not the library's */
    watch watch;

    am_settings *file;      /* the last good one */
    char owner[OWNER_SIZE]; /* of that one's tweaks */
    am_settings *fallback;  /* what `file` was, until the engine has taken the new one */
    bool visited;
} deck_slot;

/* The last preset to be dropped, and the copy that was kept of it. Until the user edits that copy,
 * its name stands for the original, and it follows the original's changes. */
typedef struct adoption {
    char original[PATH_SIZE], copy[PATH_SIZE];
    uint64_t copy_stamp; /* as it was last written */
} adoption;

typedef struct deck {
    am_engine *engine;
    notices *notices;
    asset_cache *assets;
    library presets;
    overrides overrides;

    deck_slot slots[DECK_MAX_MODES];
    int mode;
    char awaited[PATH_SIZE]; /* a dropped preset with a mistake in it, to adopt once it is fixed */
    watch awaited_watch;
    adoption adopted;
    int strays; /* files in the library that name no mode */

    tweaks tweaks, fallback_tweaks;
    am_settings *unedited, *settings;

    /* What the engine has yet to hear of. */
    bool changed, edited, switched, reloaded;
    bool has_shape;   /* the metal has a word or logo to form, and needs no flourish */
    am_error missing; /* why the engine is doing without the pictures that are named; or "" */
} deck;

/* Every mode starts on its default preset. Follow it with one of the three calls that choose. */
bool deck_init(deck *self, am_engine *engine, notices *messages, am_error *error);
void deck_free(deck *self);

deck_slot *deck_current(deck *self);
/* A parameter of the current mode, or NULL; and a number's value. */
const am_param *deck_param(const deck *self, const char *section, const char *key);
double deck_number(const deck *self, const char *section, const char *key);

/* ---- Choosing --------------------------------------------------------------------------------*/

/* Gives a mode this preset without going there. */
void deck_assign(deck *self, const library_entry *entry);
void deck_choose(deck *self, const library_entry *entry);
/* For a preset that was asked for by name: a word or picture of its own wins over the mode's. */
void deck_open(deck *self, const library_entry *entry);
void deck_choose_mode(deck *self, int mode);
/* The previous (-1) or next (1) preset: of this mode, or of all modes that are in good order. */
void deck_step(deck *self, int direction, bool across_modes);

/* ---- Editing ---------------------------------------------------------------------------------*/

/* An edit belongs to its preset, except that a word or a file goes to the mode, so that it can be
 * tried in every preset, and frame rates go to the window. */
bool deck_edit(deck *self, const am_param *param, const char *text, am_error *error);
/* With a NULL `param`, every edit in force. */
void deck_revert(deck *self, const am_param *param);
bool deck_is_modified(const deck *self);

/* ---- Files -----------------------------------------------------------------------------------*/

/* Picks up changes to the file in use once it has stood still between two calls. */
void deck_watch_file(deck *self);
void deck_watch_folders(deck *self);

/* Uses a preset file where it is, and keeps a copy among the user's. */
void deck_adopt(deck *self, const char *path);
/* Gives up on a bad one. False if there is none. */
bool deck_stop_waiting(deck *self);
/* Saves the settings as a new preset of the user's, and goes to it. */
bool deck_save(deck *self, const char *name, am_error *error);
/* Makes sure that the preset in use has a file that the user may write. */
bool deck_make_editable(deck *self, am_error *error);

/* ---- Each frame ------------------------------------------------------------------------------*/

void deck_commit(deck *self, display_size framebuffer, crossfade *fade);

/* For the deck's own files: works out the settings again; reads the current file again. */
void deck_compose(deck *self);
bool deck_read(deck *self);
watch watch_from_now(const char *path);
/* Is `path` the kept copy, unedited, of an original that is still there? */
bool adoption_holds(const adoption *self, const char *path);

#endif
