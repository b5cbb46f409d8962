/* The pieces that every overlay is made of: text, cards, key caps and buttons. */
#include "ui/ui.h"

#include <math.h>
#include <string.h>

static const float leading = 1.18f; /* of the typeface's own line height */

enum { CAP_HEIGHT = 21, CAP_PADDING = 6, CAP_GAP = 3, CAP_NAME_SIZE = 24 };

static int to_pixels(const ui *self, float units)
{
    return (int)lroundf(units * self->canvas.scale);
}

/* ---- Text ------------------------------------------------------------------------------------*/

float ui_text_width(ui *self, text_style style, const char *text)
{
    return typeset(&self->type, style, text, TEXT_RUNS_ON, 0)->shape.width / self->canvas.scale;
}

void ui_text(ui *self, rect area, ui_align align, text_style style, uint32_t color,
             const char *text)
{
    int room = to_pixels(self, area.width);
    if (room <= 0) return;
    const lettering *line = typeset(&self->type, style, text, TEXT_RUNS_ON, 0);
    if (line->shape.width > room + 1) line = typeset(&self->type, style, text, TEXT_ELIDES, room);
    int left = to_pixels(self, area.x) + (room - line->shape.width) * (int)align / 2;
    int top = to_pixels(self, area.y) + to_pixels(self, area.height) / 2 - line->middle;
    canvas_mask(&self->canvas, left, top, &line->shape, color);
}

void ui_text_flow(ui *self, rect *line, text_style style, uint32_t color, const char *text)
{
    float width = fminf(ui_text_width(self, style, text), line->width);
    ui_text(self, rect_cut_left(line, width), ALIGN_LEFT, style, color, text);
}

static int line_count(const lettering *block)
{
    return (block->shape.height + block->line_height / 2) / block->line_height;
}

float ui_paragraph_height(ui *self, float width, text_style style, const char *text)
{
    const lettering *block = typeset(&self->type, style, text, TEXT_WRAPS, to_pixels(self, width));
    return line_count(block) * roundf(block->line_height * leading) / self->canvas.scale;
}

void ui_paragraph(ui *self, rect area, text_style style, uint32_t color, const char *text)
{
    const lettering *block =
        typeset(&self->type, style, text, TEXT_WRAPS, to_pixels(self, area.width));
    int pitch = (int)lroundf(block->line_height * leading);
    int count = SDL_min(line_count(block), (to_pixels(self, area.height) + 1) / pitch);
    for (int i = 0; i < count; i++) {
        int first_row = i * block->line_height;
        mask line = {block->shape.coverage + first_row * block->shape.width, block->shape.width,
                     SDL_min(block->line_height, block->shape.height - first_row)};
        int top = to_pixels(self, area.y) + i * pitch + pitch / 2 - block->middle;
        canvas_mask(&self->canvas, to_pixels(self, area.x), top, &line, color);
    }
}

/* ---- Surfaces --------------------------------------------------------------------------------*/

void ui_card(ui *self, rect area, float radius)
{
    canvas_shadow(&self->canvas, area, radius, 14, COLOR_SHADOW);
    canvas_fill(&self->canvas, area, radius, COLOR_CARD);
    canvas_outline(&self->canvas, area, radius, 0.8f, COLOR_HAIRLINE);
}

void ui_dot(ui *self, rect area, float diameter, uint32_t color)
{
    canvas_fill(&self->canvas, rect_centered(area, diameter, diameter), ROUND, color);
}

void ui_rule(ui *self, rect area)
{
    area.height = fmaxf(0.8f, 1 / self->canvas.scale);
    canvas_fill(&self->canvas, area, 0, COLOR_WASH);
}

/* ---- Key caps --------------------------------------------------------------------------------*/

/* Takes the next name off `*keys`, and gives the width of its cap. */
static float next_cap(ui *self, const char **keys, char name[CAP_NAME_SIZE])
{
    size_t length = strcspn(*keys, " ");
    SDL_strlcpy(name, *keys, SDL_min(length + 1, CAP_NAME_SIZE));
    *keys += length + strspn(*keys + length, " ");
    return fmaxf(ui_text_width(self, TEXT_SMALL, name) + 2 * CAP_PADDING, CAP_HEIGHT);
}

float ui_keys_width(ui *self, const char *keys)
{
    char name[CAP_NAME_SIZE];
    float width = 0;
    while (*keys)
        width += next_cap(self, &keys, name) + CAP_GAP;
    return width;
}

void ui_keys_flow(ui *self, rect *line, const char *keys)
{
    char name[CAP_NAME_SIZE];
    while (*keys) {
        float width = next_cap(self, &keys, name);
        rect cap = rect_centered(rect_cut_left(line, width), width, CAP_HEIGHT);
        rect_cut_left(line, CAP_GAP);
        canvas_fill(&self->canvas, cap, 5, COLOR_WASH);
        canvas_outline(&self->canvas, cap, 5, 0.8f, COLOR_HAIRLINE);
        ui_text(self, cap, ALIGN_CENTER, TEXT_SMALL, COLOR_TEXT, name);
    }
}

/* ---- Buttons ---------------------------------------------------------------------------------*/

bool ui_button(ui *self, rect area, ui_emphasis emphasis, const char *text)
{
    bool hovered = ui_hovered(self, area);
    uint32_t ink = hovered || emphasis == BUTTON_FILLED ? COLOR_TEXT : COLOR_SOFT;
    if (emphasis == BUTTON_FILLED) canvas_fill(&self->canvas, area, ROUND, COLOR_WASH);
    if (hovered) canvas_fill(&self->canvas, area, ROUND, COLOR_WASH);
    if (emphasis == BUTTON_CHOSEN) {
        canvas_fill(&self->canvas, area, ROUND, COLOR_TEXT);
        ink = COLOR_ON_SILVER;
    }
    ui_text(self, rect_inset(area, 4, 0), ALIGN_CENTER, TEXT_BODY, ink, text);
    return ui_clicked(self, area);
}

bool ui_icon_button(ui *self, rect area, ui_icon icon)
{
    /* Two strokes each, about the centre. */
    static const float strokes[][2][4] = {
        [ICON_LEFT] = {{1.5f, -4, -2.5f, 0}, {-2.5f, 0, 1.5f, 4}},
        [ICON_RIGHT] = {{-1.5f, -4, 2.5f, 0}, {2.5f, 0, -1.5f, 4}},
        [ICON_CLOSE] = {{-4, -4, 4, 4}, {-4, 4, 4, -4}},
    };
    bool hovered = ui_hovered(self, area);
    if (hovered) ui_dot(self, area, fminf(area.width, area.height), COLOR_WASH);
    rect center = rect_centered(area, 0, 0);
    for (int i = 0; i < 2; i++) {
        const float *ends = strokes[icon][i];
        canvas_line(&self->canvas, center.x + ends[0], center.y + ends[1], center.x + ends[2],
                    center.y + ends[3], 1.4f, hovered ? COLOR_TEXT : COLOR_DIM);
    }
    return ui_clicked(self, area);
}
