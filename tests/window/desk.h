/* A toy with a pretend window, mouse, keyboard and clock. It is run by the same calls as the real
 * loop makes, and time passes as fast as it can be computed. */
#ifndef TESTS_WINDOW_DESK_H
#define TESTS_WINDOW_DESK_H

#include "io/sandbox.h"
#include "support/rig.h"
#include "window/toy.h"

#define USER_PRESETS ".config/amalgam/presets/"

typedef struct desk {
    toy *toy;
    double now;
    display_size points;
    int density;      /* pixels to a point */
    am_image picture; /* the last frame, without overlays */
    am_image layer;
    Uint32 buttons;
} desk;

/* The engine's definition is filled in, and the first frame is drawn. */
desk desk_open(window_def def);
/* A small window on this mode. */
desk desk_open_on(const char *mode);
void desk_close(desk *self);

/* Draws a frame, due or not, `seconds` after the present. */
void desk_frame(desk *self, double seconds);
/* Draws the frames that fall due, and counts them. */
int desk_run(desk *self, double seconds);
/* Runs until files that are being read on other threads have arrived. */
void desk_settle(desk *self);

void desk_send(desk *self, SDL_Event event);
void desk_window(desk *self, SDL_WindowEventID what);
void desk_drop(desk *self, const char *path);

/* Presses and releases; a letter is also typed, as SDL does. */
void desk_key(desk *self, SDL_Keycode key);
void desk_chord(desk *self, Uint16 modifiers, SDL_Keycode key);
void desk_command(desk *self, SDL_Keycode key);
void desk_type(desk *self, const char *text);

/* Places are in points. */
void desk_move(desk *self, int x, int y);
void desk_button(desk *self, int button, bool down, int x, int y);
void desk_click(desk *self, int x, int y);
void desk_wheel(desk *self, int notches);
/* Places are from 0 to 1. */
void desk_finger(desk *self, SDL_EventType type, SDL_FingerID finger, float x, float y);

const char *desk_setting(const desk *self, const char *section, const char *key);
const char *desk_preset(const desk *self);
/* The message about the preset in use, or "" if none is showing. */
const char *desk_trouble(const desk *self);

#endif
