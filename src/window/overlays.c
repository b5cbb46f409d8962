/* Lays the overlays out, and passes what was clicked in them on to the actions. The panel takes the
 * right of the window, badges the top left, and the rest centre themselves in what is left. */
#include "window/toy.h"

#include "ui/help.h"
#include "window/actions.h"

#include <math.h>
#include <stdio.h>

enum { NARROWEST_ROOM = 300 };

/* Faint while the pointer roams, and bright while the wheel turns. */
static void draw_ring(toy *self)
{
    overlays *all = &self->overlays;
    ui *frame = &all->frame;
    bool free = frame->pointer.present && !frame->pointer.down && !self->paused &&
                !ui_is_solid(frame, frame->pointer.x, frame->pointer.y);
    ui_fade(frame, &all->hover_presence, ui_timer_runs(frame, &all->hover_timer) && free);
    float faint = 0.3f * frame->canvas.opacity;
    ui_fade(frame, &all->sizing_presence, ui_timer_runs(frame, &all->sizing_timer));
    frame->canvas.opacity = fmaxf(frame->canvas.opacity, faint);
    ring_draw(frame,
              (float)deck_number(&self->deck, "pointer", "radius") * toy_pointer_scale(self));
}

/* Returns the corner that it has filled. */
static rect draw_status(toy *self)
{
    rect corner = {MARGIN, MARGIN, 0, 0};
    overlays *all = &self->overlays;
    ui *frame = &all->frame;
    char text[64];
    frame->canvas.opacity = 1;
    double filmed = capture_seconds(self->capture, self->now);
    if (filmed >= 0) {
        snprintf(text, sizeof text, "Recording %d:%02d", (int)filmed / 60, (int)filmed % 60);
        badge_draw(frame, &corner, COLOR_TROUBLE, text);
        frame->next_frame = fmin(frame->next_frame, self->now + 1 - fmod(filmed, 1));
    }
    if (sources_use_camera(&self->sources)) badge_draw(frame, &corner, COLOR_LIVE, "Camera on");
    if (self->paused) badge_draw(frame, &corner, COLOR_CHANGED, "Paused");

    if (ui_fade(frame, &all->statistics_presence, all->statistics_open)) {
        snprintf(text, sizeof text, "%d × %d%s%s", self->framebuffer.width,
                 self->framebuffer.height, self->quality.economy ? ", economy" : "",
                 self->resting ? ", at rest" : "");
        statistics_draw(&all->statistics, frame, &corner, 1 / toy_full_rate(self), text);
    }
    return corner;
}

static strip_choice draw_bottom(toy *self, rect room)
{
    overlays *all = &self->overlays;
    ui *frame = &all->frame;
    bool clear = !all->prompt.open && !all->help_open;
    bool hinting = ui_timer_runs(frame, &all->hint_timer) && clear && all->strip.presence == 0;
    if (ui_fade(frame, &all->hint_presence, hinting)) hints_draw(frame, room);

    strip_view view = {&self->deck.presets, self->deck.mode, deck_current(&self->deck)->entry.name,
                       all->panel.open};
    strip_choice choice = strip_draw(&all->strip, frame, room, &view, clear);
    prompt_draw(&all->prompt, frame, room);
    return choice;
}

static void act_on_strip(toy *self, strip_choice choice)
{
    switch (choice.action) {
    case STRIP_NOTHING: return;
    case STRIP_MODE: choose_mode(self, choice.mode); break;
    case STRIP_PRESET: choose_preset(self, choice.preset); break;
    case STRIP_TUNE: toggle_panel(self); break;
    case STRIP_HELP: toggle_help(self); break;
    }
    self->redraw = true;
}

const canvas *toy_draw_overlays(toy *self, const am_image *layer)
{
    overlays *all = &self->overlays;
    ui *frame = &all->frame;
    ui_begin(frame, layer, (float)self->pixels.width / (float)self->points.width, self->now);
    draw_ring(self);
    ui_forget_solids(frame);

    rect whole = rect_inset(frame->bounds, MARGIN, MARGIN), room = whole;
    bool narrow = whole.width < PANEL_WIDTH + MARGIN + NARROWEST_ROOM;
    panel_request request = {.action = PANEL_NOTHING};
    panel_view view = view_for_panel(self);
    if (!narrow || !all->prompt.open) panel_draw(&all->panel, frame, &room, &view, &request);
    strip_choice choice = draw_bottom(self, room);
    if (ui_fade(frame, &all->help_presence, all->help_open) && help_draw(frame))
        all->help_open = false;

    notices_draw(&all->notices, frame, narrow ? whole : room, draw_status(self));

    self->redraw |= frame->pointer.pressed || request.action != PANEL_NOTHING;
    ui_end(frame);
    act_on_panel(self, &request);
    act_on_strip(self, choice);
    return &frame->canvas;
}
