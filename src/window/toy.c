/* The toy's clock: when a frame is due, what a frame does, and the chores in between. */
#include "window/toy.h"

#include "window/actions.h"
#include "window/pace.h"

#include <math.h>

/* Two looks at a saved file apply it well within half a second. */
static const double tend_period = 0.1, chore_period = 1;
static const double resize_settling = 0.3, cursor_patience = 2;

bool toy_is_on_show(const toy *self)
{
    return self->fullscreen && self->autoplay;
}

bool toy_wants_cursor(const toy *self)
{
    return !toy_is_on_show(self) || self->now < self->input_time + cursor_patience;
}

float toy_pointer_scale(const toy *self)
{
    return exp2f((float)self->session.pointer_notches / 5);
}

/* ---- Pacing ----------------------------------------------------------------------------------*/

double toy_full_rate(const toy *self)
{
    double chosen = deck_number(&self->deck, "display", "fps");
    return chosen > 0 ? chosen : self->refresh_rate;
}

/* Where vsync keeps time, our own limit runs a little fast so that the two never beat. */
static double shortest_period(const toy *self)
{
    double rate = toy_full_rate(self);
    return (self->vsync && rate >= self->refresh_rate ? 0.9 : 1) / rate;
}

static double liquid_rate(const toy *self)
{
    return pace_rate((pace){
        .full_rate = 1 / shortest_period(self),
        .idle_rate = deck_number(&self->deck, "display", "idle_fps"),
        .activity = am_engine_activity(self->engine),
        .untouched = pointers_are_stirring(&self->pointers) ? 0 : self->now - self->input_time,
        .paused = self->paused,
        .watched = toy_is_on_show(self) || self->sources.feed ||
                   capture_seconds(self->capture, self->now) >= 0,
    });
}

double toy_next_frame(const toy *self)
{
    if (self->hidden) return INFINITY;
    double soonest = self->frame_slot + shortest_period(self);
    if (self->redraw || self->deck.changed || self->fade.remaining > 0 ||
        self->overlays.notices.fresh || sources_are_loading(&self->sources))
        return soonest;
    double rate = liquid_rate(self);
    double liquid = rate > 0 ? self->frame_slot + 1 / rate : INFINITY;
    return fmin(liquid, fmax(self->overlays.frame.next_frame, soonest));
}

/* ---- Chores ----------------------------------------------------------------------------------*/

static void hear_from_capture(toy *self)
{
    am_error news;
    bool failed;
    while (capture_poll(self->capture, self->now, &news, &failed)) {
        if (failed)
            notices_problem(&self->overlays.notices, &news);
        else
            notices_label(&self->overlays.notices, "", "%s", news.message);
    }
}

/* The cycle waits while someone is playing, tuning or typing, or nobody can see it. */
static void cycle_presets(toy *self)
{
    if (self->paused || self->hidden || self->overlays.panel.open || self->overlays.prompt.open ||
        pointers_are_stirring(&self->pointers))
        self->cycle_time = self->now;
    if (self->cycle <= 0 || self->now < self->cycle_time + self->cycle) return;
    deck_step(&self->deck, 1, self->cycles_modes);
    self->cycle_time = self->now;
    if (!toy_is_on_show(self)) announce_preset(self);
}

double toy_tend(toy *self, double now)
{
    self->now = now;
    if (now < self->tend_time) return self->tend_time;
    deck_watch_file(&self->deck);
    hear_from_capture(self);
    cycle_presets(self);

    /* A word is laid out again for a new shape of window, once that has stopped changing. */
    if (self->reshaped && now > self->resize_time + resize_settling) {
        self->reshaped = false;
        self->deck.changed = true;
    }
    /* The disk is left alone during a stroke, which a slow one would interrupt. */
    if (now >= self->chore_time && !pointers_are_stirring(&self->pointers) &&
        !self->overlays.frame.pointer.down) {
        deck_watch_folders(&self->deck);
        session_save(&self->session, &self->deck);
        self->chore_time = now + chore_period;
    }
    return self->tend_time = now + tend_period;
}

/* ---- A frame ---------------------------------------------------------------------------------*/

static bool same_size(display_size a, display_size b)
{
    return a.width == b.width && a.height == b.height;
}

void toy_resize(toy *self, display_size points, display_size pixels)
{
    self->points = points;
    if (same_size(pixels, self->pixels)) return;
    self->pixels = pixels;
    self->resize_time = self->now;
    self->reshaped = true;
    quality_reconsider(&self->quality);
}

static void fit_framebuffer(toy *self)
{
    int rows = display_resolution(self->deck.settings);
    if (rows == 0) rows = quality_resolution(&self->quality, self->pixels);
    display_size size = display_framebuffer(self->pixels, rows);
    if (same_size(size, self->framebuffer)) return;

    /* If the engine cannot follow, it still draws its old world at the new size. */
    am_error error;
    if (!am_engine_resize(self->engine, size.width, size.height, &error))
        notices_problem(&self->overlays.notices, &error);
    self->framebuffer = size;
}

/* A window also moves when its top or left edge is pulled, and that is no shove. */
static void slosh(toy *self)
{
    float side = (float)SDL_min(self->points.width, self->points.height);
    if ((self->shift.x || self->shift.y) && self->now > self->resize_time + resize_settling)
        am_engine_shift(self->engine, self->shift.x / side, self->shift.y / side);
}

/* Frames keep to a grid of slots, so that waking a little late does not lower the rate. After a
 * rest no time is owed. */
static double take_time(toy *self)
{
    double due = toy_next_frame(self), period = 1 / toy_full_rate(self);
    self->frame_slot = due <= self->now && self->now < due + period ? due : self->now;
    double elapsed = self->now - self->frame_time;
    self->frame_time = self->now;
    return SDL_clamp(elapsed, 0, self->resting ? fmin(period, AM_MAX_ADVANCE) : AM_MAX_ADVANCE);
}

void toy_advance(toy *self, double now)
{
    self->now = now;
    double seconds = take_time(self);
    self->redraw = false;

    if (self->framebuffer.width == 0) fit_framebuffer(self);
    sources_update(&self->sources, &self->deck, self->paused);
    if (self->deck.switched) quality_reconsider(&self->quality);
    deck_commit(&self->deck, self->framebuffer, &self->fade);
    fit_framebuffer(self);
    crossfade_advance(&self->fade, seconds);

    if (!self->paused) {
        slosh(self);
        pointers_flush(&self->pointers, seconds);
        am_engine_advance(self->engine, seconds);
    }
    self->shift = (SDL_Point){0};
    self->resting = liquid_rate(self) == 0;
}

void toy_draw_picture(toy *self, am_image *picture)
{
    am_engine_render(self->engine, picture);
    crossfade_draw(&self->fade, picture);
    capture_frame(self->capture, picture, display_is_pixelated(self->deck.settings), self->now);
}

void toy_account(toy *self, frame_cost cost)
{
    statistics_add(&self->overlays.statistics, self->now, cost.render + cost.stretch + cost.rest);
    /* Idle frames simulate several ticks each, and say nothing about the full rate. */
    if (liquid_rate(self) < toy_full_rate(self) * 0.99 || self->fade.remaining > 0 ||
        display_resolution(self->deck.settings) != 0)
        return;

    /* With a GPU the stretch is only an upload, which grows with the pixels and is quicker than
     * drawing them. If it seems slower, the driver was waiting for the display. */
    if (self->vsync)
        cost = (frame_cost){cost.render + fmin(cost.stretch, cost.render), 0, cost.rest};
    bool economy = self->quality.economy;
    quality_observe(&self->quality, cost, 1 / toy_full_rate(self), self->pixels);
    if (economy != self->quality.economy &&
        !am_engine_set_economy(self->engine, self->quality.economy, NULL))
        self->quality.economy = economy;
}
