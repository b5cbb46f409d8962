/* Two rows on one card of a fixed width, so that nothing moves from under the pointer: the presets
 * of this mode above, the modes below. */
#include "ui/strip.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 580, NARROWEST = 384, BORDER = 8, ROW = 32, ARROW = 28, TOOL = 52, TRIGGER = 56 };

static float preset_width(ui *frame, const library_entry *entry)
{
    return fminf(ui_text_width(frame, TEXT_BODY, entry->name), 150) + 28;
}

/* How many presets, walking from `first` in `direction`, fit in `room`; and their `width`. */
static int count_fitting(ui *frame, const library_entry *first, int available, int direction,
                         float room, float *width)
{
    int count = 0;
    for (*width = 0; count < available; count++) {
        float next = preset_width(frame, first + count * direction);
        if (*width + next > room && count > 0) break;
        *width += next;
    }
    return count;
}

/* Turns to the page with the preset in use, but only when that has changed. */
static void follow_preset(strip *self, ui *frame, const library_entry *entries, int count,
                          const char *name, float room)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(entries[i].name, name) != 0 || self->followed == &entries[i]) continue;
        float width;
        int earliest = i + 1 - count_fitting(frame, &entries[i], i + 1, -1, room, &width);
        self->page_start = SDL_clamp(self->page_start, earliest, i);
        self->followed = &entries[i];
    }
    self->page_start = SDL_min(self->page_start, count - 1);
}

static void draw_presets(strip *self, ui *frame, rect row, const strip_view *view,
                         strip_choice *choice)
{
    int count;
    float width;
    const library_entry *entries = library_of_mode(view->presets, view->mode, &count);
    if (count_fitting(frame, entries, count, 1, row.width, &width) == count) {
        self->page_start = 0;
    } else {
        rect back = rect_cut_left(&row, ARROW), on = rect_cut_right(&row, ARROW);
        follow_preset(self, frame, entries, count, view->preset, row.width);
        int start = self->page_start;
        int before = count_fitting(frame, entries + start, start + 1, -1, row.width, &width);
        int here = count_fitting(frame, entries + start, count - start, 1, row.width, &width);
        if (start > 0 && ui_icon_button(frame, back, ICON_LEFT))
            self->page_start = SDL_max(start - before, 0);
        if (start + here < count && ui_icon_button(frame, on, ICON_RIGHT)) self->page_start += here;
    }

    entries += self->page_start;
    count = count_fitting(frame, entries, count - self->page_start, 1, row.width, &width);
    row = rect_centered(row, width, ROW - 4);
    for (const library_entry *entry = entries; entry < entries + count; entry++) {
        ui_emphasis emphasis = strcmp(entry->name, view->preset) ? BUTTON_QUIET : BUTTON_FILLED;
        if (ui_button(frame, rect_cut_left(&row, preset_width(frame, entry)), emphasis,
                      entry->name))
            *choice = (strip_choice){.action = STRIP_PRESET, .preset = entry};
    }
}

static void draw_modes(ui *frame, rect row, const strip_view *view, strip_choice *choice)
{
    if (ui_button(frame, rect_cut_right(&row, TOOL), BUTTON_QUIET, "Help"))
        choice->action = STRIP_HELP;
    if (ui_button(frame, rect_cut_right(&row, TOOL), view->tuning ? BUTTON_FILLED : BUTTON_QUIET,
                  "Tune"))
        choice->action = STRIP_TUNE;
    canvas_fill(&frame->canvas, rect_centered(rect_cut_right(&row, 13), 1, 16), 0, COLOR_HAIRLINE);

    float spare = row.width;
    for (int mode = 0; mode < am_mode_count(); mode++)
        spare -= ui_text_width(frame, TEXT_BODY, am_mode_name(mode));
    for (int mode = 0; mode < am_mode_count(); mode++) {
        const char *name = am_mode_name(mode);
        float width = ui_text_width(frame, TEXT_BODY, name) + spare / am_mode_count();
        ui_emphasis emphasis = mode == view->mode ? BUTTON_CHOSEN : BUTTON_QUIET;
        if (ui_button(frame, rect_cut_left(&row, width), emphasis, name))
            *choice = (strip_choice){.action = STRIP_MODE, .mode = mode};
    }
}

/* A press that merely brought the strip up, as a finger's does, is not a click on it. */
strip_choice strip_draw(strip *self, ui *frame, rect area, const strip_view *view, bool allowed)
{
    strip_choice choice = {.action = STRIP_NOTHING};
    bool was_shown = self->presence > 0;
    float height = 2 * ROW + 4 * BORDER;
    rect edge = {area.x - MARGIN, frame->bounds.height - TRIGGER, area.width + 2 * MARGIN, TRIGGER};
    rect card = rect_centered(rect_cut_bottom(&area, height), fminf(WIDTH, area.width), height);

    /* While it is pointed at it simply stays, which needs no frames. */
    bool pointed = ui_hovered(frame, edge) || (was_shown && ui_hovered(frame, card));
    if (pointed) ui_timer_start(&self->linger, 2);
    bool wanted =
        allowed && card.width >= NARROWEST && (pointed || ui_timer_runs(frame, &self->linger));
    if (!ui_fade(frame, &self->presence, wanted)) return choice;

    ui_card(frame, card, ROW / 2.0f + BORDER);
    ui_solid(frame, (rect){card.x, card.y, card.width, card.height + MARGIN});
    rect inside = rect_inset(card, BORDER, BORDER);
    draw_presets(self, frame, rect_cut_top(&inside, ROW), view, &choice);
    rect_cut_top(&inside, BORDER);
    ui_rule(frame, rect_inset(inside, BORDER, 0));
    draw_modes(frame, rect_cut_bottom(&inside, ROW), view, &choice);
    return was_shown && wanted ? choice : (strip_choice){.action = STRIP_NOTHING};
}
