/* SDL stamps an event when it is fetched, not when it happened, so a frame's events arrive bunched.
 * A mouse reports at a steady rate, though, so spreading them evenly over the frame is nearer the
 * truth, and no clock can wrap or drift. */
#include "window/pointers.h"

enum { MOUSE = 0 };

void pointers_flush(pointers *self, double seconds)
{
    int total[AM_MAX_POINTERS] = {0}, told[AM_MAX_POINTERS] = {0};
    for (int i = 0; i < self->queued; i++)
        total[self->queue[i].pointer]++;
    for (int i = 0; i < self->queued; i++) {
        am_touch touch = self->queue[i];
        touch.delay = seconds * ++told[touch.pointer] / total[touch.pointer];
        am_engine_touch(self->engine, touch);
    }
    self->queued = 0;
}

void pointers_release(pointers *self)
{
    for (int id = 0; id < AM_MAX_POINTERS; id++)
        self->contacts[id].role = CONTACT_NONE;
    self->queued = 0;
    self->frame->pointer.down = false;
    am_engine_release(self->engine);
}

bool pointers_are_stirring(const pointers *self)
{
    for (int id = 0; id < AM_MAX_POINTERS; id++)
        if (self->contacts[id].role == CONTACT_LIQUID) return true;
    return false;
}

/* ---- What any pointer can do -----------------------------------------------------------------*/

static void tell_liquid(pointers *self, int id, am_touch_action action)
{
    if (self->muted) return;
    if (self->queued == POINTERS_QUEUE) pointers_flush(self, 0);
    const contact *pointer = &self->contacts[id];
    self->queue[self->queued++] = (am_touch){0, id, action, pointer->x, pointer->y};
}

/* The interface follows one pointer: the one that holds it, or else the last to move. */
static bool tell_interface(pointers *self, int id)
{
    const contact *pointer = &self->contacts[id];
    ui *frame = self->frame;
    if (frame->pointer.down && pointer->role != CONTACT_INTERFACE) return false;
    frame->pointer.x = pointer->x * frame->bounds.width;
    frame->pointer.y = pointer->y * frame->bounds.height;
    frame->pointer.present = pointer->role != CONTACT_LIQUID;
    frame->pointer.leaving = false;
    return true;
}

static bool is_over_interface(const pointers *self, int id)
{
    const ui *frame = self->frame;
    return ui_is_solid(frame, self->contacts[id].x * frame->bounds.width,
                       self->contacts[id].y * frame->bounds.height);
}

static void move(pointers *self, int id, float x, float y)
{
    contact *pointer = &self->contacts[id];
    pointer->x = x;
    pointer->y = y;
    tell_interface(self, id);
    if (pointer->role == CONTACT_LIQUID)
        tell_liquid(self, id, AM_TOUCH_MOVE);
    else if (pointer->role == CONTACT_NONE && id == MOUSE)
        tell_liquid(self, id, is_over_interface(self, id) ? AM_TOUCH_UP : AM_TOUCH_MOVE);
}

static void press(pointers *self, int id, int button)
{
    contact *pointer = &self->contacts[id];
    ui_pointer *hand = &self->frame->pointer;
    pointer->button = button;
    if (!is_over_interface(self, id)) {
        pointer->role = CONTACT_LIQUID;
        tell_interface(self, id);
        tell_liquid(self, id, button == SDL_BUTTON_RIGHT ? AM_TOUCH_RIGHT : AM_TOUCH_DOWN);
    } else if (button == SDL_BUTTON_LEFT && !hand->down) {
        pointer->role = CONTACT_INTERFACE;
        hand->down = hand->pressed = true;
        hand->press_x = hand->x;
        hand->press_y = hand->y;
    }
}

static void lift(pointers *self, int id)
{
    contact *pointer = &self->contacts[id];
    if (pointer->role == CONTACT_LIQUID) tell_liquid(self, id, AM_TOUCH_UP);
    if (pointer->role == CONTACT_INTERFACE) self->frame->pointer.down = false;
    pointer->role = CONTACT_NONE;
    if (tell_interface(self, id)) self->frame->pointer.leaving = id != MOUSE;
}

/* ---- The mouse -------------------------------------------------------------------------------*/

static void move_mouse(pointers *self, int x, int y, display_size window)
{
    move(self, MOUSE, (x + 0.5f) / window.width, (y + 0.5f) / window.height);
}

/* A release can go unreported, but every motion says which buttons are really down. */
static void on_motion(pointers *self, const SDL_MouseMotionEvent *event, display_size window)
{
    const contact *mouse = &self->contacts[MOUSE];
    if (mouse->role != CONTACT_NONE && !(event->state & SDL_BUTTON(mouse->button)))
        lift(self, MOUSE);
    move_mouse(self, event->x, event->y, window);
}

static void on_button(pointers *self, const SDL_MouseButtonEvent *event, display_size window)
{
    const contact *mouse = &self->contacts[MOUSE];
    if (event->button != SDL_BUTTON_LEFT && event->button != SDL_BUTTON_RIGHT) return;
    if (mouse->role != CONTACT_NONE && event->button != mouse->button) return;
    if (event->state == SDL_PRESSED) lift(self, MOUSE);
    move_mouse(self, event->x, event->y, window);
    if (event->state == SDL_PRESSED)
        press(self, MOUSE, event->button);
    else
        lift(self, MOUSE);
}

static void on_leave(pointers *self)
{
    if (self->contacts[MOUSE].role != CONTACT_NONE) return;
    tell_liquid(self, MOUSE, AM_TOUCH_UP);
    self->frame->pointer.present = false;
}

/* ---- Fingers ---------------------------------------------------------------------------------*/

/* MOUSE if the finger is unknown and either is not landing or is one too many. */
static int id_of_finger(const pointers *self, const SDL_TouchFingerEvent *event)
{
    int unused = MOUSE;
    for (int id = AM_MAX_POINTERS - 1; id > MOUSE; id--) {
        const contact *finger = &self->contacts[id];
        if (finger->role == CONTACT_NONE)
            unused = id;
        else if (finger->device == event->touchId && finger->finger == event->fingerId)
            return id;
    }
    return event->type == SDL_FINGERDOWN ? unused : MOUSE;
}

static void on_finger(pointers *self, const SDL_TouchFingerEvent *event)
{
    int id = id_of_finger(self, event);
    if (id == MOUSE) return;
    self->contacts[id].device = event->touchId;
    self->contacts[id].finger = event->fingerId;
    move(self, id, event->x, event->y);
    if (event->type == SDL_FINGERDOWN) press(self, id, SDL_BUTTON_LEFT);
    if (event->type == SDL_FINGERUP) lift(self, id);
}

/* Systems echo a touch as the mouse, and the mouse as a touch; the echoes are dropped. */
bool pointers_handle(pointers *self, const SDL_Event *event, display_size window)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        if (event->motion.which != SDL_TOUCH_MOUSEID) on_motion(self, &event->motion, window);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.which != SDL_TOUCH_MOUSEID) on_button(self, &event->button, window);
        return true;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        if (event->tfinger.touchId != SDL_MOUSE_TOUCHID) on_finger(self, &event->tfinger);
        return true;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE) on_leave(self);
        return false;
    default: return false;
    }
}
