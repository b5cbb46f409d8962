/* The toy: all that goes on in the window, apart from the window itself.
 *
 * It is given events, the time and images to draw on, and it calls no part of SDL that needs a
 * display. What it wants of the real window (full screen, quitting) it leaves in its members. So
 * tests drive it exactly as window.c does, on a clock of their own. */
#ifndef AMALGAM_WINDOW_TOY_H
#define AMALGAM_WINDOW_TOY_H

#include "window/capture.h"
#include "window/overlays.h"
#include "window/pointers.h"
#include "window/quality.h"
#include "window/session.h"
#include "window/sources.h"
#include "window/window.h"

typedef struct toy {
    am_engine *engine;
    deck deck;
    session session;
    crossfade fade;
    quality quality;
    pointers pointers;
    sources sources;
    capture *capture;
    overlays overlays;

    /* The window, as the toy was last told. */
    display_size points, pixels;
    SDL_Point position;
    bool placed, hidden;
    double refresh_rate;
    bool vsync;

    /* What the toy wants. */
    bool fullscreen, quit;

    display_size framebuffer;
    bool paused, autoplay;
    double cycle; /* seconds for each preset, or 0 */
    bool cycles_modes;
    SDL_Point shift; /* points that the window has moved since the last frame */
    bool redraw, resting, reshaped;

    /* Seconds, on the caller's clock. */
    double now, frame_time, frame_slot, input_time, resize_time, cycle_time;
    double tend_time, chore_time;
} toy;

toy *toy_create(const window_def *def, am_error *error);
void toy_destroy(toy *self); /* accepts NULL */

/* ---- Between frames --------------------------------------------------------------------------*/

void toy_handle(toy *self, const SDL_Event *event, double now);
/* Looks after files, timers and recordings. Returns when to call it next. */
double toy_tend(toy *self, double now);
/* When to draw next, unless something happens first; may be INFINITY. */
double toy_next_frame(const toy *self);

/* ---- A frame, in this order ------------------------------------------------------------------*/

void toy_resize(toy *self, display_size points, display_size pixels);
/* Afterwards, `framebuffer` is the size of picture to draw. */
void toy_advance(toy *self, double now);
void toy_draw_picture(toy *self, am_image *picture);
/* `layer` has the window's size in pixels. Returns the canvas, for what was painted. */
const canvas *toy_draw_overlays(toy *self, const am_image *layer);
void toy_account(toy *self, frame_cost cost);

/* ---- Questions -------------------------------------------------------------------------------*/

/* Playing by itself in full screen, as for a projector. */
bool toy_is_on_show(const toy *self);
bool toy_wants_cursor(const toy *self);
double toy_full_rate(const toy *self);
/* The factor by which the wheel has scaled the pointer. */
float toy_pointer_scale(const toy *self);

#endif
