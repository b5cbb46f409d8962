/* Names, controls and values keep to three columns. Clicking a value types it, and clicking the
 * amber dot beside a changed one puts it back. */
#include "ui/panel_row.h"

#include "io/file.h"
#include "io/values.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { DOT_WIDTH = 20, VALUE_WIDTH = 52, KNOB = 12, TRACK = 3, ARROW = 22 };

bool row_is_changed(const panel_view *view, const am_param *param)
{
    return values_differ(view->settings, view->unedited, param);
}

void row_request(panel_request *request, panel_action action, const am_param *param)
{
    request->action = action;
    request->param = param;
}

void row_request_reset(panel_request *request, const panel_view *view, const am_param *param)
{
    row_request(request, PANEL_SET, param);
    SDL_strlcpy(request->text, am_settings_text(view->unedited, param), sizeof request->text);
}

static void request_step(panel_request *request, const dial *row, int direction)
{
    if (dial_step(row, direction, false, request->text))
        row_request(request, PANEL_SET, row->param);
}

static void draw_name(ui *frame, rect area, const dial *row, bool selected)
{
    static const char *const parts[] = {NULL, "hue", "saturation", "brightness"};
    char name[64];
    SDL_strlcpy(name, row->part ? parts[row->part] : row->param->key, sizeof name);
    for (char *c = strchr(name, '_'); c; c = strchr(c, '_'))
        *c = ' ';
    if (row->part) rect_cut_left(&area, 12);
    uint32_t ink = selected ? COLOR_TEXT : row->part ? COLOR_DIM : COLOR_SOFT;
    ui_text_flow(frame, &area, TEXT_BODY, ink, name);

    const char *unit = row->param->unit;
    rect_cut_left(&area, 6);
    if (unit && ui_text_width(frame, TEXT_BODY, unit) <= area.width)
        ui_text(frame, area, ALIGN_LEFT, TEXT_BODY, COLOR_FAINT, unit);
}

static void draw_value(ui *frame, rect area, ui_align align, const dial *row,
                       panel_request *request)
{
    const char *value = am_settings_text(row->settings, row->param);
    if (row->param->type == AM_PARAM_FILE) value = path_name(value);
    if (ui_clicked(frame, area)) row_request(request, PANEL_TYPE, row->param);
    uint32_t ink = ui_hovered(frame, area) ? COLOR_CHANGED : value[0] ? COLOR_TEXT : COLOR_DIM;
    ui_text(frame, area, align, TEXT_BODY, ink, value[0] ? value : "none");
}

/* A colour's track shows where it leads. */
static void draw_shades(ui *frame, rect track, const dial *row)
{
    const int count = 40;
    float pitch = track.width / (count + 1);
    for (int i = 0; i < count; i++) {
        shade value = dial_shade_at(row, i / (count - 1.0));
        if (row->part == DIAL_HUE) value = (shade){{value.parts[0], 0.6, 0.9}};
        rect piece = {track.x + i * pitch, track.y, 2 * pitch, track.height};
        canvas_fill(&frame->canvas, piece, ROUND, shade_color(value));
    }
}

static void draw_slider(ui *frame, rect area, const dial *row, bool selected,
                        panel_request *request)
{
    rect track = rect_centered(area, area.width - KNOB, TRACK);
    if (ui_dragged(frame, area)) {
        dial_turn(row, (frame->pointer.x - track.x) / track.width, request->text);
        row_request(request, PANEL_SET, row->param);
    }
    rect filled = track;
    filled.width *= (float)dial_position(row);
    if (row->part) {
        draw_shades(frame, track, row);
    } else {
        canvas_fill(&frame->canvas, track, ROUND, COLOR_GROOVE);
        canvas_fill(&frame->canvas, filled, ROUND, selected ? COLOR_TEXT : COLOR_DIM);
    }
    rect knob = rect_centered(rect_cut_right(&filled, 0), KNOB - 1, KNOB - 1);
    canvas_shadow(&frame->canvas, knob, ROUND, 4, 0xa0000000u);
    canvas_fill(&frame->canvas, knob, ROUND,
                selected || ui_hovered(frame, area) ? 0xffffffffu : COLOR_SOFT);
}

static void draw_switch(ui *frame, rect area, const dial *row, panel_request *request)
{
    bool on = am_settings_number(row->settings, row->param) != 0;
    if (ui_clicked(frame, area)) request_step(request, row, 1);
    rect pill = rect_centered(rect_cut_right(&area, 30), 30, 17);
    canvas_fill(&frame->canvas, pill, ROUND, on ? COLOR_TEXT : COLOR_GROOVE);
    rect end = on ? rect_cut_right(&pill, pill.height) : rect_cut_left(&pill, pill.height);
    ui_dot(frame, end, 11, on ? COLOR_ON_SILVER : COLOR_SOFT);
}

static void draw_color(ui *frame, rect area, const dial *row, panel_request *request)
{
    rect swatch = rect_centered(rect_cut_left(&area, 40), 28, 16);
    canvas_fill(&frame->canvas, swatch, 5, am_settings_color(row->settings, row->param));
    canvas_outline(&frame->canvas, swatch, 5, 0.8f, COLOR_GROOVE);
    draw_value(frame, area, ALIGN_RIGHT, row, request);
}

/* Choices step with the arrows; whatever else a parameter takes is typed. */
static void draw_field(ui *frame, rect area, const dial *row, panel_request *request)
{
    rect field = rect_inset(area, 0, 2);
    rect_cut_left(&field, KNOB / 2.0f);
    canvas_fill(&frame->canvas, field, CONTROL_RADIUS, COLOR_FIELD);
    if (row->param->choices) {
        if (ui_icon_button(frame, rect_cut_left(&field, ARROW), ICON_LEFT))
            request_step(request, row, -1);
        if (ui_icon_button(frame, rect_cut_right(&field, ARROW), ICON_RIGHT))
            request_step(request, row, 1);
    } else {
        field = rect_inset(field, GAP, 0);
    }
    draw_value(frame, field, ALIGN_CENTER, row, request);
    if (row->param->type == AM_PARAM_CHOICE && ui_clicked(frame, field))
        request_step(request, row, 1);
}

void row_draw(ui *frame, rect area, const dial *row, const panel_view *view, bool selected,
              panel_request *request)
{
    if (selected) canvas_fill(&frame->canvas, area, CONTROL_RADIUS, COLOR_WASH);
    rect name = rect_cut_left(&area, ROW_NAME_WIDTH), dot = rect_cut_left(&name, DOT_WIDTH);
    if (!row->part && row_is_changed(view, row->param)) {
        ui_dot(frame, dot, ui_hovered(frame, dot) ? 9 : 5, COLOR_CHANGED);
        if (ui_clicked(frame, dot)) row_request_reset(request, view, row->param);
    }
    draw_name(frame, name, row, selected);

    rect_cut_right(&area, 12);
    if (dial_slides(row)) {
        rect value = rect_cut_right(&area, VALUE_WIDTH);
        draw_slider(frame, area, row, selected, request);
        if (!row->part) draw_value(frame, value, ALIGN_RIGHT, row, request);
    } else if (row->param->type == AM_PARAM_SWITCH) {
        draw_switch(frame, area, row, request);
    } else if (row->param->type == AM_PARAM_COLOR) {
        draw_color(frame, area, row, request);
    } else {
        draw_field(frame, area, row, request);
    }
}
