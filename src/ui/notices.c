/* Labels are pills, and problems are cards that wrap. */
#include "ui/notices.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LABEL_HEIGHT = 36, WIDEST = 640 };

/* Paths are easier to read with ~ for the home folder. */
static void shorten_paths(char *text)
{
    const char *home = SDL_getenv("HOME");
    size_t length = home ? strlen(home) : 0;
    for (char *at = text; length > 1 && (at = strstr(at, home)); at++) {
        if (at[length] != '/' || (at > text && at[-1] != ' ')) continue;
        *at = '~';
        memmove(at + 1, at + length, strlen(at + length) + 1);
    }
}

static double reading_seconds(const char *text)
{
    return 1.4 + (double)strlen(text) / 25;
}

void notices_label(notices *self, const char *title, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(self->label.text.message, sizeof self->label.text.message, format, arguments);
    va_end(arguments);
    shorten_paths(self->label.text.message);
    SDL_utf8strlcpy(self->title, title, sizeof self->title);
    notices_linger(self, reading_seconds(self->label.text.message));
}

void notices_linger(notices *self, double seconds)
{
    ui_timer_start(&self->label.timer, seconds);
    self->fresh = true;
}

static void report(notices *self, notice *slot, const am_error *error)
{
    fprintf(stderr, "%s\n", error->message);
    slot->text = *error;
    shorten_paths(slot->text.message);
    self->fresh = true;
}

void notices_problem(notices *self, const am_error *error)
{
    report(self, &self->problem, error);
    ui_timer_start(&self->problem.timer, 4 + reading_seconds(error->message));
}

void notices_trouble(notices *self, const am_error *error)
{
    if (strcmp(error->message, self->standing.message) == 0) return;
    if (error->message[0]) report(self, &self->trouble, error);
    self->standing = *error;
    self->fresh = true;
}

bool notices_dismiss(notices *self)
{
    bool shown = self->problem.presence > 0 && self->problem.timer.deadline > 0;
    ui_timer_start(&self->label.timer, 0);
    if (shown) ui_timer_start(&self->problem.timer, 0);
    return shown;
}

typedef struct stack {
    rect area, corner;
} stack;

/* What lies below a notice slides up as it fades. */
static rect take_room(ui *frame, stack *room, float width, float height)
{
    rect *area = &room->area, corner = room->corner;
    if (rect_centered(*area, width, height).x < corner.x + corner.width + GAP)
        rect_cut_top(area, fmaxf(corner.y + corner.height - area->y, 0));
    rect place = rect_cut_top(area, (height + GAP) * frame->canvas.opacity);
    place.height = height;
    return rect_centered(place, width, height);
}

static void draw_problem(ui *frame, stack *room, const char *text)
{
    const float dot_room = 20, border = 11;
    float sides = 2 * PADDING + dot_room;
    float width =
        fminf(ui_text_width(frame, TEXT_BODY, text) + 2, fminf(room->area.width, WIDEST) - sides);
    float height = ui_paragraph_height(frame, width, TEXT_BODY, text);
    rect card = take_room(frame, room, width + sides, height + 2 * border);
    ui_card(frame, card, CARD_RADIUS);
    canvas_outline(&frame->canvas, card, CARD_RADIUS, 0.8f, COLOR_TROUBLE_RIM);

    rect inside = rect_inset(card, PADDING, border);
    rect gutter = rect_cut_left(&inside, dot_room);
    ui_dot(frame, (rect){gutter.x, gutter.y, 8, 20}, 8, COLOR_TROUBLE);
    inside.width = width;
    ui_paragraph(frame, inside, TEXT_BODY, COLOR_TEXT, text);
}

static void draw_label(ui *frame, stack *room, const char *title, const char *detail)
{
    float space = title[0] && detail[0] ? 10 : 0, border = PADDING + 2;
    float width = ui_text_width(frame, TEXT_BODY, title) + space +
                  ui_text_width(frame, TEXT_BODY, detail) + 2 * border;
    rect pill = take_room(frame, room, fminf(width, room->area.width), LABEL_HEIGHT);
    ui_card(frame, pill, ROUND);

    rect line = rect_inset(pill, border, 0);
    ui_text_flow(frame, &line, TEXT_BODY, COLOR_TEXT, title);
    rect_cut_left(&line, space);
    ui_text_flow(frame, &line, TEXT_BODY, title[0] ? COLOR_DIM : COLOR_TEXT, detail);
}

void notices_draw(notices *self, ui *frame, rect area, rect corner)
{
    stack room = {area, corner};
    if (ui_fade(frame, &self->trouble.presence, self->standing.message[0]))
        draw_problem(frame, &room, self->trouble.text.message);
    if (ui_fade(frame, &self->problem.presence, ui_timer_runs(frame, &self->problem.timer)))
        draw_problem(frame, &room, self->problem.text.message);
    if (ui_fade(frame, &self->label.presence, ui_timer_runs(frame, &self->label.timer)))
        draw_label(frame, &room, self->title, self->label.text.message);
    self->fresh = false;
}
