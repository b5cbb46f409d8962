/* The frame, its clock and the pointer. */
#include "ui/ui.h"

#include <math.h>

static const double fade_in_seconds = 0.14, fade_out_seconds = 0.3;

void ui_free(ui *self)
{
    typesetter_free(&self->type);
}

/* The interface keeps its size in ordinary windows, shrinks a little to fit small ones, and grows
 * in steps with large ones, which are either seen from afar or have very fine pixels. */
static float zoom_for(float width, float height)
{
    if (width < 600 || height < 400) return 0.85f;
    return fmaxf(floorf(4 * fminf(width / 1280, height / 860)) / 4, 1);
}

void ui_begin(ui *self, const am_image *target, float density, double now)
{
    float scale = density * zoom_for(target->width / density, target->height / density);
    self->canvas = canvas_on(target, scale);
    typesetter_set_scale(&self->type, scale);
    self->bounds = (rect){0, 0, target->width / scale, target->height / scale};
    self->elapsed = fmin(now - self->now, 0.04); /* a fade is seen even after a sleep */
    self->now = now;
    self->next_frame = INFINITY;
}

void ui_end(ui *self)
{
    if (self->pointer.leaving) self->pointer.present = false;
    self->pointer.pressed = false;
    self->pointer.wheel = 0;
}

void ui_timer_start(ui_timer *timer, double seconds)
{
    *timer = (ui_timer){.pending = seconds};
}

bool ui_timer_runs(ui *self, ui_timer *timer)
{
    if (timer->pending > 0) *timer = (ui_timer){.deadline = self->now + timer->pending};
    if (self->now >= timer->deadline) return false;
    self->next_frame = fmin(self->next_frame, timer->deadline);
    return true;
}

bool ui_fade(ui *self, float *presence, bool shown)
{
    double step = self->elapsed / (shown ? fade_in_seconds : -fade_out_seconds);
    float t = *presence = (float)SDL_clamp(*presence + step, 0, 1);
    if (t != (shown ? 1 : 0)) self->next_frame = self->now;
    self->canvas.opacity = t * t * (3 - 2 * t);
    return shown || t > 0;
}

void ui_forget_solids(ui *self)
{
    self->solid_count = 0;
}

void ui_solid(ui *self, rect area)
{
    if (self->solid_count < UI_MAX_SOLIDS) self->solids[self->solid_count++] = area;
}

bool ui_is_solid(const ui *self, float x, float y)
{
    for (int i = 0; i < self->solid_count; i++)
        if (rect_contains(self->solids[i], x, y)) return true;
    return false;
}

/* What is clipped away cannot be pointed at. */
static bool reaches(const ui *self, rect area, float x, float y)
{
    SDL_Point pixel = {(int)(x * self->canvas.scale), (int)(y * self->canvas.scale)};
    return rect_contains(area, x, y) && SDL_PointInRect(&pixel, &self->canvas.clip);
}

bool ui_dragged(const ui *self, rect area)
{
    const ui_pointer *pointer = &self->pointer;
    return (pointer->down || pointer->pressed) &&
           reaches(self, area, pointer->press_x, pointer->press_y);
}

bool ui_clicked(const ui *self, rect area)
{
    return self->pointer.pressed && ui_dragged(self, area);
}

bool ui_hovered(const ui *self, rect area)
{
    const ui_pointer *pointer = &self->pointer;
    if (pointer->down) return ui_dragged(self, area);
    return pointer->present && reaches(self, area, pointer->x, pointer->y);
}
