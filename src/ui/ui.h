/* A small immediate-mode interface. Each frame a widget is one call, which draws it and says what
 * the pointer did to it.
 *
 * Widgets have no identity: the one being dragged is the one under the place where the press began.
 * Nothing redraws by itself, so whatever is moving or waiting says when it next needs a frame. */
#ifndef AMALGAM_UI_UI_H
#define AMALGAM_UI_UI_H

#include "ui/canvas.h"
#include "ui/theme.h"
#include "ui/typesetter.h"

typedef struct ui_pointer {
    float x, y, press_x, press_y;
    bool present; /* over the window, and not busy with the liquid */
    bool leaving; /* present for one more frame, as a finger that has lifted */
    bool down;
    bool pressed; /* since the last frame, even if it is up again */
    float wheel;  /* notches since the last frame */
} ui_pointer;

enum { UI_MAX_SOLIDS = 8 };

/* Starts zeroed. */
typedef struct ui {
    canvas canvas;
    typesetter type;
    rect bounds;
    ui_pointer pointer;
    double now, elapsed; /* seconds */
    double next_frame;   /* when the interface wants drawing again; may be INFINITY */
    rect solids[UI_MAX_SOLIDS];
    int solid_count;
} ui;

void ui_free(ui *self);

/* `density` is the display's pixels to a point. */
void ui_begin(ui *self, const am_image *target, float density, double now);
void ui_end(ui *self);

/* ---- Time ------------------------------------------------------------------------------------*/

/* A countdown that starts in the first frame to look at it, so that nothing expires unseen. */
typedef struct ui_timer {
    double pending, deadline;
} ui_timer;

void ui_timer_start(ui_timer *timer, double seconds);
bool ui_timer_runs(ui *self, ui_timer *timer);

/* Eases `*presence` toward 1 or 0 and makes it the opacity. False if there is nothing to draw. */
bool ui_fade(ui *self, float *presence, bool shown);

/* ---- The pointer -----------------------------------------------------------------------------*/

/* Keeps presses in this area from the liquid, until they are forgotten for the next frame. */
void ui_solid(ui *self, rect area);
void ui_forget_solids(ui *self);
bool ui_is_solid(const ui *self, float x, float y);

bool ui_hovered(const ui *self, rect area);
bool ui_clicked(const ui *self, rect area);
bool ui_dragged(const ui *self, rect area);

/* ---- Widgets ---------------------------------------------------------------------------------*/

typedef enum ui_align { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } ui_align;

float ui_text_width(ui *self, text_style style, const char *text);
/* One line, centred in the area's height and elided to its width. */
void ui_text(ui *self, rect area, ui_align align, text_style style, uint32_t color,
             const char *text);
/* The same at the left of `line`, which loses the room that it takes. */
void ui_text_flow(ui *self, rect *line, text_style style, uint32_t color, const char *text);
float ui_paragraph_height(ui *self, float width, text_style style, const char *text);
/* As many lines as fit. */
void ui_paragraph(ui *self, rect area, text_style style, uint32_t color, const char *text);

void ui_card(ui *self, rect area, float radius);
void ui_dot(ui *self, rect area, float diameter, uint32_t color);
/* A hairline along the top of `area`. */
void ui_rule(ui *self, rect area);

/* Keys, separated by spaces, as a row of caps at the left of `line`. */
float ui_keys_width(ui *self, const char *keys);
void ui_keys_flow(ui *self, rect *line, const char *keys);

typedef enum ui_emphasis { BUTTON_QUIET, BUTTON_FILLED, BUTTON_CHOSEN } ui_emphasis;
typedef enum ui_icon { ICON_LEFT, ICON_RIGHT, ICON_CLOSE } ui_icon;

/* True when clicked. */
bool ui_button(ui *self, rect area, ui_emphasis emphasis, const char *text);
bool ui_icon_button(ui *self, rect area, ui_icon icon);

#endif
