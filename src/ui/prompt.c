/* A one-line editor. The caret does not blink, so a waiting prompt costs no frames. */
#include "ui/prompt.h"

#include "io/span.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 520, BORDER = 22, QUESTION_HEIGHT = 24, LINE_HEIGHT = 44 };

void prompt_open(prompt *self, const char *question, const char *suggestion)
{
    *self = (prompt){.open = true, .selected = true, .presence = self->presence};
    SDL_utf8strlcpy(self->question, question, sizeof self->question);
    self->caret = SDL_utf8strlcpy(self->text, suggestion, sizeof self->text);
}

static void erase(prompt *self, size_t from, size_t to)
{
    if (self->selected) {
        from = 0;
        to = strlen(self->text);
    }
    memmove(self->text + from, self->text + to, strlen(self->text + to) + 1);
    self->caret = from;
    self->selected = false;
    self->objection.message[0] = '\0';
}

void prompt_type(prompt *self, const char *text)
{
    erase(self, self->caret, self->caret);
    size_t length = strcspn(text, "\r\n");
    if (strlen(self->text) + length >= sizeof self->text) {
        am_fail(&self->objection, "That is too long to fit here.");
        return;
    }
    char *place = self->text + self->caret;
    memmove(place + length, place, strlen(place) + 1);
    memcpy(place, text, length);
    self->caret += length;
}

/* Where the caret would be one character to the left (-1) or right (1). */
static size_t step_from_caret(const prompt *self, int direction)
{
    size_t at = self->caret, limit = direction < 0 ? 0 : strlen(self->text);
    while (at != limit && (at == self->caret || span_continues_character(self->text[at])))
        at += direction;
    return at;
}

void prompt_key(prompt *self, SDL_Keycode key)
{
    switch (key) {
    case SDLK_BACKSPACE: erase(self, step_from_caret(self, -1), self->caret); break;
    case SDLK_DELETE: erase(self, self->caret, step_from_caret(self, 1)); break;
    case SDLK_LEFT: self->caret = self->selected ? 0 : step_from_caret(self, -1); break;
    case SDLK_RIGHT: self->caret = step_from_caret(self, 1); break;
    case SDLK_HOME: self->caret = 0; break;
    case SDLK_END: self->caret = strlen(self->text); break;
    default: return;
    }
    self->selected = false;
}

static void draw_line(const prompt *self, ui *frame, rect line)
{
    char before[AM_VALUE_SIZE];
    SDL_strlcpy(before, self->text, self->caret + 1);
    float width = ui_text_width(frame, TEXT_LARGE, self->text);
    float caret = ui_text_width(frame, TEXT_LARGE, before);

    canvas_clip(&frame->canvas, rect_inset(line, -4, 0));
    rect text = {line.x - fmaxf(caret - line.width, 0), line.y, width, line.height};
    if (self->selected && self->text[0])
        canvas_fill(&frame->canvas, rect_inset(text, -4, 4), 6, COLOR_GROOVE);
    else
        canvas_fill(&frame->canvas, (rect){text.x + caret + 1, text.y + 7, 2, text.height - 14}, 1,
                    COLOR_CHANGED);
    ui_text(frame, text, ALIGN_LEFT, TEXT_LARGE, COLOR_TEXT, self->text);
    canvas_unclip(&frame->canvas);
}

void prompt_draw(prompt *self, ui *frame, rect area)
{
    if (!ui_fade(frame, &self->presence, self->open)) return;
    float width = fminf(WIDTH, area.width);
    const char *objection = self->objection.message;
    float objection_height = ui_paragraph_height(frame, width - 2 * BORDER, TEXT_BODY, objection);
    float height = 2 * 14 + QUESTION_HEIGHT + LINE_HEIGHT + objection_height;
    rect card = rect_centered(rect_cut_bottom(&area, height), width, height);
    ui_card(frame, card, CARD_RADIUS + 4);
    ui_solid(frame, card);
    if (frame->pointer.pressed && !ui_clicked(frame, card)) self->open = false;

    rect inside = rect_inset(card, BORDER, 14);
    rect question = rect_cut_top(&inside, QUESTION_HEIGHT);
    rect keys = rect_cut_right(&question, ui_keys_width(frame, "Enter Esc"));
    ui_text(frame, question, ALIGN_LEFT, TEXT_BODY, COLOR_DIM, self->question);
    ui_keys_flow(frame, &keys, "Enter Esc");
    draw_line(self, frame, rect_cut_top(&inside, LINE_HEIGHT));
    ui_paragraph(frame, inside, TEXT_BODY, COLOR_TROUBLE, objection);
}
