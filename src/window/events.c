/* From SDL's events to strokes and actions. A key goes to the prompt if one is open, then to the
 * panel if it has a use for it, and otherwise to the table of bindings. */
#include "window/actions.h"

#include <SDL_clipboard.h>
#include <math.h>

typedef struct binding {
    bool command;
    SDL_Keycode key;
    void (*act)(toy *self);
} binding;

static const binding bindings[] = {
    {false, SDLK_LEFT, previous_preset},
    {false, SDLK_RIGHT, next_preset},
    {false, SDLK_m, next_material},
    {false, SDLK_t, ask_word},
    {false, SDLK_g, toggle_gravity},
    {false, SDLK_a, toggle_autoplay},
    {false, SDLK_DELETE, remove_source},
    {false, SDLK_BACKSPACE, remove_source}, /* the key that a Mac calls delete */
    {false, SDLK_RETURN, accept_offer},
    {false, SDLK_TAB, toggle_panel},
    {false, SDLK_SPACE, toggle_pause},
    {false, SDLK_r, reset_liquid},
    {false, SDLK_f, toggle_fullscreen},
    {false, SDLK_F11, toggle_fullscreen},
    {false, SDLK_h, toggle_help},
    {false, SDLK_F1, toggle_help},
    {false, SDLK_i, toggle_statistics},
    {false, SDLK_ESCAPE, go_back},
    {true, SDLK_e, edit_preset},
    {true, SDLK_s, ask_preset_name},
    {true, SDLK_k, toggle_camera},
    {true, SDLK_p, take_screenshot},
    {true, SDLK_r, toggle_video},
    {true, SDLK_g, toggle_gif},
    {true, SDLK_q, quit},
};

/* ---- Keys ------------------------------------------------------------------------------------*/

/* The keypad counts as the main keys, and a letter of another alphabet as the Latin one there. */
static SDL_Keycode plain_key(SDL_Keysym key)
{
    if (key.sym == SDLK_KP_ENTER) return SDLK_RETURN;
    if (key.sym >= SDLK_KP_1 && key.sym <= SDLK_KP_9) return SDLK_1 + (key.sym - SDLK_KP_1);
    if (key.sym > SDLK_DELETE && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z)
        return SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A);
    return key.sym;
}

static void paste(prompt *line)
{
    char *text = SDL_GetClipboardText();
    if (text) prompt_type(line, text);
    SDL_free(text);
}

static bool key_for_prompt(toy *self, SDL_Keysym key, bool command)
{
    prompt *line = &self->overlays.prompt;
    if (!line->open || key.sym == SDLK_ESCAPE) return false;
    if (command && key.sym == SDLK_v)
        paste(line);
    else if (command && key.sym == SDLK_a)
        line->selected = true;
    else if (command)
        return false;
    else if (key.sym == SDLK_RETURN)
        take_answer(self);
    else
        prompt_key(line, key.sym);
    return true;
}

static bool key_for_panel(toy *self, SDL_Keysym key, bool repeat)
{
    panel_request request = {.action = PANEL_NOTHING};
    panel_view view = view_for_panel(self);
    if (!self->overlays.panel.open ||
        !panel_key(&self->overlays.panel, &view, key, repeat, &request))
        return false;
    act_on_panel(self, &request);
    return true;
}

/* Bindings do not repeat, so that a held key cannot make the picture flash. */
static void on_key(toy *self, const SDL_KeyboardEvent *event)
{
    SDL_Keysym key = event->keysym;
    key.sym = plain_key(key);
    int modifiers = key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI);
    bool command = modifiers && !(modifiers & ~COMMAND_MODIFIER);
    if (!event->repeat) self->overlays.muffled = false;
    if (modifiers && !command) return; /* the desktop's, such as Alt+Tab */
    if (event->repeat && key.sym == SDLK_RETURN) return;
    if (key_for_prompt(self, key, command)) return;
    if (!command && key_for_panel(self, key, event->repeat)) return;
    if (event->repeat) return;

    int mode = key.sym - SDLK_1;
    if (!command && mode >= 0 && mode < am_mode_count()) choose_mode(self, mode);
    for (size_t i = 0; i < SDL_arraysize(bindings); i++)
        if (bindings[i].key == key.sym && bindings[i].command == command) bindings[i].act(self);
}

/* ---- The rest --------------------------------------------------------------------------------*/

static void on_wheel(toy *self, const SDL_MouseWheelEvent *event)
{
    ui *frame = &self->overlays.frame;
    if (ui_is_solid(frame, frame->pointer.x, frame->pointer.y)) {
        frame->pointer.wheel += event->preciseY;
    } else {
        scale_pointer(self, event->y);
        ui_timer_start(&self->overlays.sizing_timer, 0.9);
    }
}

static void on_moved(toy *self, SDL_Point position)
{
    if (self->placed && !self->hidden && !self->fullscreen) {
        self->shift.x += position.x - self->position.x;
        self->shift.y += position.y - self->position.y;
        self->input_time = self->now;
    }
    self->position = position;
    self->placed = true;
}

static void set_hidden(toy *self, bool hidden)
{
    if (hidden == self->hidden) return;
    self->hidden = hidden;
    self->resting = true;
    self->pointers.muted = hidden || self->paused;
    pointers_release(&self->pointers);
}

static void on_window(toy *self, const SDL_WindowEvent *event)
{
    switch (event->event) {
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: set_hidden(self, true); break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED: set_hidden(self, false); break;
    case SDL_WINDOWEVENT_FOCUS_LOST: pointers_release(&self->pointers); break;
    case SDL_WINDOWEVENT_MOVED: on_moved(self, (SDL_Point){event->data1, event->data2}); break;
    default: break;
    }
}

/* True if the user did it. */
static bool on_input(toy *self, const SDL_Event *event)
{
    overlays *all = &self->overlays;
    if (pointers_handle(&self->pointers, event, self->points)) {
        if (event->type == SDL_MOUSEMOTION) ui_timer_start(&all->hover_timer, 0.5);
        if (pointers_are_stirring(&self->pointers)) all->help_open = false;
        return true;
    }
    switch (event->type) {
    case SDL_KEYDOWN: on_key(self, &event->key); return true;
    case SDL_KEYUP: all->muffled = false; return false;
    case SDL_TEXTINPUT:
        if (all->prompt.open && !all->muffled) prompt_type(&all->prompt, event->text.text);
        return true;
    case SDL_MOUSEWHEEL: on_wheel(self, &event->wheel); return true;
    case SDL_DROPFILE: sources_drop(&self->sources, &self->deck, event->drop.file); return true;
    default: return false;
    }
}

void toy_handle(toy *self, const SDL_Event *event, double now)
{
    self->now = now;
    if (on_input(self, event)) {
        self->input_time = now;
        self->redraw = true;
    }
    switch (event->type) {
    case SDL_QUIT: quit(self); break;
    case SDL_WINDOWEVENT: on_window(self, &event->window); /* fall through */
    case SDL_RENDER_DEVICE_RESET:
    case SDL_RENDER_TARGETS_RESET: self->redraw = true; break;
    default: break;
    }
}
