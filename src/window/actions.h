/* What the user can ask for, whether by key, by the strip or by the panel. */
#ifndef AMALGAM_WINDOW_ACTIONS_H
#define AMALGAM_WINDOW_ACTIONS_H

#include "window/toy.h"

void announce_preset(toy *self);
void choose_mode(toy *self, int mode);
void choose_preset(toy *self, const library_entry *entry);
void previous_preset(toy *self);
void next_preset(toy *self);
void accept_offer(toy *self);

void next_material(toy *self);
void toggle_gravity(toy *self);
bool set_word(toy *self, const char *word, am_error *error);
void remove_source(toy *self);
/* By so many notches of the wheel. */
void scale_pointer(toy *self, int notches);

void toggle_autoplay(toy *self);
void toggle_pause(toy *self);
void reset_liquid(toy *self);
void toggle_fullscreen(toy *self);
void quit(toy *self);

/* ---- Overlays (dialogs.c) --------------------------------------------------------------------*/

void toggle_panel(toy *self);
void toggle_help(toy *self);
void toggle_statistics(toy *self);
/* Closes the topmost overlay, or else leaves full screen. */
void go_back(toy *self);

void ask_word(toy *self);
void ask_preset_name(toy *self);
void take_answer(toy *self);

panel_view view_for_panel(toy *self);
void act_on_panel(toy *self, const panel_request *request);

/* ---- The world outside (exports.c) -----------------------------------------------------------*/

void edit_preset(toy *self);
void toggle_camera(toy *self);
void take_screenshot(toy *self);
void toggle_video(toy *self);
void toggle_gif(toy *self);

#endif
