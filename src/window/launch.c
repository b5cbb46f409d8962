/* Making the toy: it starts as it was left, except where the options say otherwise. */
#include "window/toy.h"

#include "window/actions.h"

#include <stdlib.h>

static const display_size usual_window = {1280, 720};
static const double usual_refresh_rate = 60, hint_seconds = 9;

static int opening_mode(const toy *self, const window_def *def)
{
    int mode = am_mode_find(def->text ? "mercury" : self->session.mode);
    return mode >= 0 ? mode : library_opening_mode();
}

static bool choose_opening(toy *self, const window_def *def, am_error *error)
{
    deck *presets = &self->deck;
    for (int i = 0; i < def->set_count; i++)
        if (!overrides_add(&presets->overrides, def->sets[i], error)) return false;

    presets->mode = opening_mode(self, def);
    if (def->mode) {
        presets->mode = am_mode_find(def->mode);
        if (presets->mode < 0) return am_fail(error, "there is no mode called %s", def->mode);
        deck_assign(presets, library_of_mode(&presets->presets, presets->mode, NULL));
    }
    library_entry entry = deck_current(presets)->entry;
    if (def->preset && !library_resolve(&presets->presets, def->preset, &entry, error))
        return false;
    (def->preset ? deck_open : deck_choose)(presets, &entry);
    return true;
}

static void take_sources(toy *self, const window_def *def)
{
    am_error error;
    const char *files[] = {def->font, def->file, def->picture, def->video};
    for (size_t i = 0; i < SDL_arraysize(files); i++)
        if (files[i]) sources_drop(&self->sources, &self->deck, files[i]);
    if (def->text && !set_word(self, def->text, &error))
        notices_problem(&self->overlays.notices, &error);
    self->sources.camera_device = def->camera_device;
    if (def->camera) sources_toggle_camera(&self->sources, &self->deck);
}

static bool start(toy *self, const window_def *def, am_error *error)
{
    self->engine = am_engine_create(&def->engine, error);
    self->capture = self->engine ? capture_create(error) : NULL;
    if (!self->capture || !deck_init(&self->deck, self->engine, &self->overlays.notices, error))
        return false;
    self->pointers.engine = self->engine;
    self->pointers.frame = &self->overlays.frame;

    session_load(&self->session, &self->deck);
    if (def->width > 0) self->session.window = (display_size){def->width, def->height};
    if (self->session.window.width <= 0 || self->session.window.height <= 0)
        self->session.window = usual_window;
    self->points = self->pixels = self->session.window;
    if (!choose_opening(self, def, error)) return false;
    take_sources(self, def);
    self->deck.switched = false; /* there is nothing to fade from */

    self->refresh_rate = usual_refresh_rate;
    self->fullscreen = def->fullscreen;
    self->autoplay = def->autoplay;
    self->cycle = def->cycle;
    self->cycles_modes = !def->mode;
    self->resting = self->redraw = true;
    self->chore_time = 1;
    self->frame_slot = -1; /* the first frame is due at once */
    am_engine_set_autoplay(self->engine, self->autoplay);
    scale_pointer(self, 0);
    if (!toy_is_on_show(self)) ui_timer_start(&self->overlays.hint_timer, hint_seconds);
    return true;
}

toy *toy_create(const window_def *def, am_error *error)
{
    toy *self = calloc(1, sizeof *self);
    if (!self) am_fail(error, "not enough memory to start");
    if (!self || start(self, def, error)) return self;
    toy_destroy(self);
    return NULL;
}

void toy_destroy(toy *self)
{
    if (!self) return;
    if (self->framebuffer.width > 0) session_save(&self->session, &self->deck);
    capture_destroy(self->capture);
    sources_free(&self->sources);
    ui_free(&self->overlays.frame);
    crossfade_free(&self->fade);
    session_free(&self->session);
    deck_free(&self->deck);
    am_engine_destroy(self->engine);
    free(self);
}
