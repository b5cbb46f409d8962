/* The panel's frame: a header, a list of rows that scrolls, and a footer that explains the row
 * under the pointer, or else the selected one. */
#include "ui/panel.h"

#include "io/values.h"
#include "ui/panel_row.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MAX_ROWS = 128 };
enum { BORDER = 8, INDENT = 20, HEADER = 54, HEADING = 30, EXPLANATION = 86, BUTTONS = 48 };

typedef struct row_list {
    dial rows[MAX_ROWS];
    float tops[MAX_ROWS];
    int count;
    float height;
} row_list;

static bool opens_section(const row_list *list, int index)
{
    return index == 0 ||
           strcmp(list->rows[index].param->section, list->rows[index - 1].param->section) != 0;
}

/* A colour has three more rows, for its hue, saturation and brightness. */
static void list_rows(panel *self, const am_settings *settings, row_list *list)
{
    int mode = am_settings_mode(settings);
    if (mode != self->mode) *self = (panel){self->open, self->presence, .mode = mode};
    list->count = 0;
    list->height = 0;
    for (int i = 0; i < am_param_count(mode); i++) {
        const am_param *param = am_param_at(mode, i);
        dial_part last = param->type == AM_PARAM_COLOR ? DIAL_BRIGHTNESS : DIAL_WHOLE;
        for (dial_part part = DIAL_WHOLE; part <= last && list->count < MAX_ROWS; part++) {
            list->rows[list->count] = (dial){settings, param, part, &self->last_shade};
            if (opens_section(list, list->count)) list->height += HEADING;
            list->tops[list->count++] = list->height;
            list->height += ROW_HEIGHT;
        }
    }
    list->height += BORDER;
}

/* ---- Keys ------------------------------------------------------------------------------------*/

static void select_row(panel *self, const row_list *list, int index)
{
    self->selected = SDL_clamp(index, 0, list->count - 1);
    self->revealing = true;
}

bool panel_key(panel *self, const panel_view *view, SDL_Keysym key, bool repeat,
               panel_request *request)
{
    row_list list;
    list_rows(self, view->settings, &list);
    const dial *row = &list.rows[self->selected];
    switch (key.sym) {
    case SDLK_UP: select_row(self, &list, (self->selected + list.count - 1) % list.count); break;
    case SDLK_DOWN: select_row(self, &list, (self->selected + 1) % list.count); break;
    case SDLK_PAGEUP: select_row(self, &list, self->selected - 8); break;
    case SDLK_PAGEDOWN: select_row(self, &list, self->selected + 8); break;
    case SDLK_LEFT:
    case SDLK_RIGHT:
        if (repeat && !dial_slides(row)) break; /* racing through choices would flash */
        if (dial_step(row, key.sym == SDLK_LEFT ? -1 : 1, key.mod & KMOD_SHIFT, request->text))
            row_request(request, PANEL_SET, row->param);
        self->revealing = true;
        break;
    case SDLK_RETURN: row_request(request, PANEL_TYPE, row->param); break;
    case SDLK_BACKSPACE: row_request_reset(request, view, row->param); break;
    default: return false;
    }
    return true;
}

/* ---- The list --------------------------------------------------------------------------------*/

/* By the wheel, by the bar, by dragging the names as a finger would, or after the selection. */
static void scroll_list(panel *self, ui *frame, rect area, const row_list *list)
{
    const ui_pointer *pointer = &frame->pointer;
    rect rest = area, names = rect_cut_left(&rest, ROW_NAME_WIDTH);
    rect bar = rect_cut_right(&rest, BORDER + 6);
    float moved = pointer->y - (pointer->pressed ? pointer->press_y : self->grip);
    self->grip = pointer->y;
    if (ui_dragged(frame, names)) self->scroll -= moved;
    if (ui_dragged(frame, bar)) self->scroll += moved * list->height / area.height;
    if (!pointer->down) self->scroll -= pointer->wheel * 2 * ROW_HEIGHT;
    if (self->revealing) {
        float top = list->tops[self->selected];
        self->scroll = fmaxf(self->scroll, top + ROW_HEIGHT + BORDER - area.height);
        self->scroll = fminf(self->scroll, top - HEADING);
        self->revealing = false;
    }
    self->scroll = fmaxf(fminf(self->scroll, list->height - area.height), 0);

    if (list->height <= area.height) return;
    float shrink = area.height / list->height;
    rect thumb = {bar.x + 7, area.y + self->scroll * shrink, 3, area.height * shrink};
    canvas_fill(&frame->canvas, rect_inset(thumb, 0, 4), ROUND,
                ui_hovered(frame, bar) ? COLOR_DIM : COLOR_GROOVE);
}

static bool shows_metal(const am_settings *settings)
{
    int mode = am_settings_mode(settings);
    const am_param *surface = am_param_find(mode, am_mode_name(mode), "surface", NULL);
    return !surface || value_is(settings, surface, "metal");
}

static void draw_heading(ui *frame, rect above, const dial *row)
{
    char heading[32];
    SDL_strlcpy(heading, row->param->section, sizeof heading);
    rect place = {above.x + INDENT, above.y - HEADING + 8, above.width - INDENT - 12, HEADING - 8};
    if (strcmp(heading, "metal") == 0 && !shows_metal(row->settings))
        ui_text(frame, place, ALIGN_RIGHT, TEXT_SMALL, COLOR_FAINT,
                "for when the surface is metal");
    ui_text(frame, place, ALIGN_LEFT, TEXT_SMALL, COLOR_DIM, SDL_strupr(heading));
}

/* Returns the row to explain. */
static const dial *draw_list(panel *self, ui *frame, rect area, const row_list *list,
                             const panel_view *view, panel_request *request)
{
    if (self->revealing) frame->pointer.present = false; /* the keyboard has taken over */
    canvas_clip(&frame->canvas, area);
    scroll_list(self, frame, area, list);
    const dial *explained = &list->rows[self->selected];
    for (int i = 0; i < list->count; i++) {
        rect place = {area.x + BORDER, area.y + list->tops[i] - roundf(self->scroll),
                      area.width - 2 * BORDER, ROW_HEIGHT};
        if (place.y + ROW_HEIGHT < area.y || place.y - HEADING > area.y + area.height) continue;
        if (opens_section(list, i)) draw_heading(frame, place, &list->rows[i]);
        if (ui_clicked(frame, place)) self->selected = i;
        if (ui_hovered(frame, place)) explained = &list->rows[i];
        row_draw(frame, place, &list->rows[i], view, i == self->selected, request);
    }
    canvas_unclip(&frame->canvas);
    return explained;
}

/* ---- Around it -------------------------------------------------------------------------------*/

static void draw_header(panel *self, ui *frame, rect line, const char *preset, bool changed)
{
    rect_cut_left(&line, BORDER + INDENT);
    rect close = rect_centered(rect_cut_right(&line, HEADER), 28, 28);
    if (ui_icon_button(frame, close, ICON_CLOSE)) self->open = false;
    if (changed)
        ui_text(frame, rect_cut_right(&line, 60), ALIGN_RIGHT, TEXT_SMALL, COLOR_CHANGED,
                "modified");
    ui_text(frame, line, ALIGN_LEFT, TEXT_TITLE, COLOR_TEXT, preset);
}

static void draw_explanation(ui *frame, rect area, const dial *row, const panel_view *view)
{
    const am_param *param = row->param;
    ui_rule(frame, area);
    rect inside = rect_inset(area, BORDER + INDENT, 0);
    rect_cut_top(&inside, 12);
    rect_cut_bottom(&inside, 10);
    rect facts = rect_cut_bottom(&inside, 22);
    ui_paragraph(frame, inside, TEXT_BODY, COLOR_SOFT, param->help);

    char text[128] = "Enter types a value";
    const char *unit = !param->unit ? "" : strcmp(param->unit, "1/s") ? param->unit : "a second";
    if (param->type == AM_PARAM_NUMBER || param->type == AM_PARAM_INTEGER)
        snprintf(text, sizeof text, "%g to %g %s", param->minimum, param->maximum, unit);
    ui_text_flow(frame, &facts, TEXT_SMALL, COLOR_DIM, text);
    if (!row_is_changed(view, param)) return;
    rect_cut_left(&facts, GAP);
    ui_text(frame, facts, ALIGN_RIGHT, TEXT_SMALL, COLOR_CHANGED, "Backspace or • resets");
}

static void draw_buttons(ui *frame, rect area, panel_request *request)
{
    static const char *const names[] = {"Reset all", "Save as…", "Edit file"};
    rect row = rect_inset(area, PADDING - GAP / 2.0f, 0);
    rect_cut_bottom(&row, PADDING);
    float width = row.width / 3;
    for (int i = 0; i < 3; i++) {
        rect button = rect_inset(rect_cut_left(&row, width), GAP / 2.0f, 0);
        if (ui_button(frame, button, BUTTON_FILLED, names[i]))
            row_request(request, PANEL_RESET_ALL + i, NULL);
    }
}

void panel_draw(panel *self, ui *frame, rect *area, const panel_view *view, panel_request *request)
{
    if (!ui_fade(frame, &self->presence, self->open)) return;
    row_list list;
    list_rows(self, view->settings, &list);
    rect card = *area;
    card = rect_cut_right(&card, fminf(PANEL_WIDTH, card.width));
    card.height = fminf(card.height, HEADER + list.height + EXPLANATION + BUTTONS);
    rect_cut_right(area, (card.width + MARGIN) * frame->canvas.opacity);
    ui_card(frame, card, CARD_RADIUS + 4);

    /* A closing panel is only a picture of one. */
    ui_pointer pointer = frame->pointer;
    if (self->open) ui_solid(frame, card);
    if (!self->open) frame->pointer = (ui_pointer){0};

    /* A low window keeps the rows and gives up the rest. */
    bool roomy = card.height >= HEADER + EXPLANATION + BUTTONS + 5 * ROW_HEIGHT;
    draw_header(self, frame, rect_cut_top(&card, HEADER), view->preset, row_is_changed(view, NULL));
    ui_rule(frame, card);
    rect footer = rect_cut_bottom(&card, roomy ? EXPLANATION + BUTTONS : BORDER);
    rect_cut_top(&card, 1);
    const dial *explained = draw_list(self, frame, card, &list, view, request);
    if (roomy) {
        draw_explanation(frame, rect_cut_top(&footer, EXPLANATION), explained, view);
        draw_buttons(frame, footer, request);
    }
    if (!self->open) frame->pointer = pointer;
}
