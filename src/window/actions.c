/* The actions that only play. Each says what it did in a label. */
#include "window/actions.h"

#include "io/values.h"

#include <string.h>

enum { MOST_NOTCHES = 10 };

static void label(toy *self, const char *title, const char *detail)
{
    notices_label(&self->overlays.notices, title, "%s", detail);
}

static bool edit(toy *self, const am_param *param, const char *text)
{
    am_error error;
    if (deck_edit(&self->deck, param, text, &error)) return true;
    notices_problem(&self->overlays.notices, &error);
    return false;
}

/* ---- Modes and presets -----------------------------------------------------------------------*/

void announce_preset(toy *self)
{
    deck *presets = &self->deck;
    const deck_slot *slot = deck_current(presets);
    const char *description =
        am_settings_text(presets->settings, deck_param(presets, "preset", "description"));
    const char *mode = am_mode_name(presets->mode), *name = slot->entry.name;
    bool namesake = strcmp(mode, name) == 0;
    char title[sizeof self->overlays.notices.title];
    SDL_snprintf(title, sizeof title, "%s%s%s%s", mode, namesake ? "" : " · ", namesake ? "" : name,
                 deck_is_modified(presets) ? " (modified)" : "");
    label(self, title, slot->watch.trouble.message[0] ? "" : description);
    self->cycle_time = self->now;
}

void choose_mode(toy *self, int mode)
{
    if (mode != self->deck.mode) deck_choose_mode(&self->deck, mode);
    announce_preset(self);
}

void choose_preset(toy *self, const library_entry *entry)
{
    deck_choose(&self->deck, entry);
    announce_preset(self);
}

void previous_preset(toy *self)
{
    deck_step(&self->deck, -1, false);
    announce_preset(self);
}

void next_preset(toy *self)
{
    deck_step(&self->deck, 1, false);
    announce_preset(self);
}

void accept_offer(toy *self)
{
    const library_entry *offer = sources_offer(&self->sources, &self->deck);
    if (offer) choose_preset(self, offer);
}

/* ---- The liquid ------------------------------------------------------------------------------*/

/* A liquid that is not metal turns to metal, and turns back after the last material. */
void next_material(toy *self)
{
    deck *presets = &self->deck;
    const am_param *material = deck_param(presets, "metal", "material");
    const am_param *surface = deck_param(presets, am_mode_name(presets->mode), "surface");
    presets->switched = true;
    if (surface && !value_is(presets->settings, surface, "metal")) {
        if (!edit(self, surface, "metal")) return;
    } else {
        char next[AM_VALUE_SIZE];
        dial_step(&(dial){.settings = presets->settings, .param = material}, 1, false, next);
        if (!edit(self, material, next)) return;
        if (surface && value_is(presets->unedited, material, next) &&
            !value_is(presets->unedited, surface, "metal")) {
            deck_revert(presets, surface);
            label(self, am_settings_text(presets->settings, surface), "surface");
            return;
        }
    }
    label(self, am_settings_text(presets->settings, material), "material");
}

void toggle_gravity(toy *self)
{
    deck *presets = &self->deck;
    const am_param *gravity = deck_param(presets, "mercury", "gravity");
    if (!gravity) {
        label(self, "Only mercury has gravity", "5 goes there");
        return;
    }
    bool falling = am_settings_number(presets->settings, gravity) == 0;
    if (falling) deck_revert(presets, gravity); /* a preset may have a strength of its own */
    if (!falling || am_settings_number(presets->settings, gravity) == 0)
        edit(self, gravity, falling ? "1" : "0");
    label(self, falling ? "Gravity on" : "Gravity off", "");
}

/* An empty word leaves a pool, so it takes a logo away too. */
bool set_word(toy *self, const char *word, am_error *error)
{
    deck *presets = &self->deck;
    int mercury = am_mode_find("mercury");
    if (mercury < 0) return am_fail(error, "only mercury can form a word");
    if (presets->mode != mercury) deck_choose_mode(presets, mercury);
    return deck_edit(presets, deck_param(presets, "mercury", "text"), word, error) &&
           (word[0] || deck_edit(presets, deck_param(presets, "mercury", "shape"), "", error));
}

void remove_source(toy *self)
{
    sources_remove(&self->sources, &self->deck);
}

void scale_pointer(toy *self, int notches)
{
    notches += self->session.pointer_notches;
    self->session.pointer_notches = SDL_clamp(notches, -MOST_NOTCHES, MOST_NOTCHES);
    am_engine_set_pointer_scale(self->engine, toy_pointer_scale(self));
}

/* ---- Running ---------------------------------------------------------------------------------*/

void toggle_autoplay(toy *self)
{
    self->autoplay = !self->autoplay;
    am_engine_set_autoplay(self->engine, self->autoplay);
    label(self, self->autoplay ? "Autoplay on" : "Autoplay off", "");
}

void toggle_pause(toy *self)
{
    self->paused = !self->paused;
    self->pointers.muted = self->paused;
    pointers_release(&self->pointers);
}

void reset_liquid(toy *self)
{
    crossfade_begin(&self->fade, self->engine, self->framebuffer);
    am_engine_reset(self->engine);
    if (!self->deck.has_shape) am_engine_flourish(self->engine);
}

void toggle_fullscreen(toy *self)
{
    self->fullscreen = !self->fullscreen;
    self->resize_time = self->now;
}

void quit(toy *self)
{
    self->quit = true;
}
