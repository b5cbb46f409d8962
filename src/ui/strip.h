/* The strip along the bottom edge: modes, presets, sliders and help, without a keyboard. */
#ifndef AMALGAM_UI_STRIP_H
#define AMALGAM_UI_STRIP_H

#include "io/library.h"
#include "ui/ui.h"

typedef struct strip_view {
    const library *presets;
    int mode;
    const char *preset;
    bool tuning; /* the panel is open */
} strip_view;

typedef enum strip_action {
    STRIP_NOTHING,
    STRIP_MODE,
    STRIP_PRESET,
    STRIP_TUNE,
    STRIP_HELP,
} strip_action;

typedef struct strip_choice {
    strip_action action;
    int mode;
    const library_entry *preset;
} strip_choice;

/* Starts zeroed. */
typedef struct strip {
    ui_timer linger;
    float presence;
    int page_start; /* the first preset shown, when there are too many for one row */
    const library_entry *followed;
} strip;

/* Shows itself when the pointer comes to the bottom of `area`, if it is `allowed` to. */
strip_choice strip_draw(strip *self, ui *frame, rect area, const strip_view *view, bool allowed);

#endif
