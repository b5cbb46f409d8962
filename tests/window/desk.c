#include "desk.h"

#include <SDL_timer.h>
#include <math.h>
#include <stdlib.h>

desk desk_open(window_def def)
{
    def.engine = am_default_engine_def();
    def.engine.threads = 1;
    am_error error;
    desk self = {.toy = toy_create(&def, &error), .density = 1};
    if (!self.toy) {
        fail_msg("%s", error.message);
        abort();
    }
    self.points = self.toy->session.window;
    desk_frame(&self, 0);
    return self;
}

desk desk_open_on(const char *mode)
{
    return desk_open((window_def){.mode = mode, .width = 160, .height = 96});
}

void desk_close(desk *self)
{
    toy_destroy(self->toy);
    am_image_free(&self->picture);
    am_image_free(&self->layer);
}

void desk_frame(desk *self, double seconds)
{
    display_size pixels = {self->points.width * self->density, self->points.height * self->density};
    self->now += seconds;
    toy_tend(self->toy, self->now);
    toy_resize(self->toy, self->points, pixels);
    toy_advance(self->toy, self->now);
    display_size size = self->toy->framebuffer;
    assert_true(am_image_allocate(&self->picture, size.width, size.height));
    assert_true(am_image_allocate(&self->layer, pixels.width, pixels.height));
    toy_draw_picture(self->toy, &self->picture);
    toy_draw_overlays(self->toy, &self->layer);
}

int desk_run(desk *self, double seconds)
{
    int frames = 0;
    for (double end = self->now + seconds; self->now < end;) {
        double next_chore = toy_tend(self->toy, self->now);
        if (self->now >= toy_next_frame(self->toy)) {
            desk_frame(self, 0);
            frames++;
        }
        self->now = fmax(fmin(fmin(toy_next_frame(self->toy), next_chore), end), self->now);
    }
    return frames;
}

void desk_settle(desk *self)
{
    do {
        SDL_Delay(1);
        desk_frame(self, 1.0 / 60);
    } while (self->toy->deck.changed || sources_are_loading(&self->toy->sources));
}

/* ---- Events ----------------------------------------------------------------------------------*/

void desk_send(desk *self, SDL_Event event)
{
    toy_handle(self->toy, &event, self->now);
}

void desk_window(desk *self, SDL_WindowEventID what)
{
    desk_send(self, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = what}});
}

void desk_drop(desk *self, const char *path)
{
    char copy[PATH_SIZE];
    SDL_strlcpy(copy, path, sizeof copy);
    desk_send(self, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = copy}});
    desk_settle(self);
}

void desk_chord(desk *self, Uint16 modifiers, SDL_Keycode key)
{
    SDL_Keysym keysym = {.sym = key, .mod = modifiers};
    desk_send(self, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    if (!modifiers && key >= ' ' && key <= 'z') desk_type(self, (char[]){(char)key, '\0'});
    desk_send(self, (SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keysym}});
}

void desk_key(desk *self, SDL_Keycode key)
{
    desk_chord(self, KMOD_NONE, key);
}

void desk_command(desk *self, SDL_Keycode key)
{
    desk_chord(self, COMMAND_MODIFIER, key);
}

void desk_type(desk *self, const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    while (*text) {
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        desk_send(self, event);
    }
}

void desk_move(desk *self, int x, int y)
{
    desk_send(
        self,
        (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .state = self->buttons, .x = x, .y = y}});
}

void desk_button(desk *self, int button, bool down, int x, int y)
{
    self->buttons = down ? self->buttons | SDL_BUTTON(button) : self->buttons & ~SDL_BUTTON(button);
    desk_send(self, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                           .button = (Uint8)button,
                                           .state = down ? SDL_PRESSED : SDL_RELEASED,
                                           .x = x,
                                           .y = y}});
}

void desk_click(desk *self, int x, int y)
{
    desk_button(self, SDL_BUTTON_LEFT, true, x, y);
    desk_button(self, SDL_BUTTON_LEFT, false, x, y);
}

void desk_wheel(desk *self, int notches)
{
    desk_send(
        self,
        (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = (float)notches}});
}

void desk_finger(desk *self, SDL_EventType type, SDL_FingerID finger, float x, float y)
{
    desk_send(
        self,
        (SDL_Event){.tfinger = {.type = type, .touchId = 1, .fingerId = finger, .x = x, .y = y}});
}

/* ---- Questions -------------------------------------------------------------------------------*/

const char *desk_setting(const desk *self, const char *section, const char *key)
{
    return setting(self->toy->deck.settings, section, key);
}

const char *desk_preset(const desk *self)
{
    return deck_current(&self->toy->deck)->entry.name;
}

const char *desk_trouble(const desk *self)
{
    return self->toy->overlays.notices.standing.message;
}
