/* The mouse and fingers. A press belongs to the interface or to the liquid, by where it lands, and
 * stays there until it lifts. */
#ifndef AMALGAM_WINDOW_POINTERS_H
#define AMALGAM_WINDOW_POINTERS_H

#include "amalgam/engine.h"
#include "io/display.h"
#include "ui/ui.h"

#include <SDL_events.h>

typedef enum contact_role { CONTACT_NONE, CONTACT_LIQUID, CONTACT_INTERFACE } contact_role;

typedef struct contact {
    contact_role role;
    SDL_TouchID device;
    SDL_FingerID finger;
    int button;
    float x, y; /* 0 to 1 across the window */
} contact;

enum { POINTERS_QUEUE = 512 };

/* Starts zeroed but for the first two members. */
typedef struct pointers {
    am_engine *engine;
    ui *frame;
    bool muted; /* the liquid is paused or out of sight, and feels nothing */

    contact contacts[AM_MAX_POINTERS]; /* the mouse, then fingers; the index is the engine's id */
    am_touch queue[POINTERS_QUEUE];
    int queued;
} pointers;

/* False if it is not a pointer's event. `window` is in points, as events are. */
bool pointers_handle(pointers *self, const SDL_Event *event, display_size window);
/* Lifts everything, and forgets what the engine has not yet been told. */
void pointers_release(pointers *self);
bool pointers_are_stirring(const pointers *self);

/* Tells the engine what has happened, as the story of its next `seconds`. */
void pointers_flush(pointers *self, double seconds);

#endif
