/* The panel of sliders. It is made from the mode's table of parameters, a row for each, and it
 * changes nothing itself: it answers with a request. */
#ifndef AMALGAM_UI_PANEL_H
#define AMALGAM_UI_PANEL_H

#include "ui/dial.h"
#include "ui/ui.h"

#include <SDL_keyboard.h>

enum { PANEL_WIDTH = 372 };

typedef struct panel_view {
    const am_settings *settings;
    const am_settings *unedited; /* what a reset goes back to */
    const char *preset;
} panel_view;

typedef enum panel_action {
    PANEL_NOTHING,
    PANEL_SET,  /* `param` to `text` */
    PANEL_TYPE, /* a value for `param` */
    PANEL_RESET_ALL,
    PANEL_SAVE,
    PANEL_EDIT,
} panel_action;

typedef struct panel_request {
    panel_action action;
    const am_param *param;
    char text[AM_VALUE_SIZE];
} panel_request;

/* Starts zeroed. */
typedef struct panel {
    bool open;
    float presence;
    int mode, selected; /* the row, among that mode's */
    bool revealing;     /* the selected row is to be scrolled into view */
    float scroll, grip; /* units; where the pointer last held the list */
    shade last_shade;
} panel;

/* False if the panel has no use for this key. */
bool panel_key(panel *self, const panel_view *view, SDL_Keysym key, bool repeat,
               panel_request *request);
/* Takes its room from the right of `area`. */
void panel_draw(panel *self, ui *frame, rect *area, const panel_view *view, panel_request *request);

#endif
