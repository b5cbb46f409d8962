/* Help is a table of topics, flowed into as many columns as the window has room for. */
#include "ui/help.h"

#include <math.h>

typedef struct tip {
    const char *keys; /* NULL for a heading */
    const char *text;
} tip;

static const tip hints[] = {
    {"Drag", "stir"},   {"H", "help"},        {"1–5", "modes"},
    {"← →", "presets"}, {"T", "type a word"}, {"Tab", "tune"},
};

/* Three topics of equal length. */
static const tip tips[] = {
    {NULL, "PLAY"},
    {"Drag", "Push and stir"},
    {"Right-drag", "Gather or raise"},
    {"Wheel", "Pointer size"},
    {"T", "Type a word"},
    {"G", "Gravity"},
    {"A", "Autoplay"},
    {"Space", "Pause"},
    {"R", "Reset"},

    {NULL, "CHOOSE"},
    {"1–5", "Mode"},
    {"← →", "Preset"},
    {"M", "Material"},
    {"Tab", "Sliders"},
    {"Delete", "Clear word or picture"},
    {"F", "Full screen"},
    {"I", "Frame statistics"},
    {"H", "This help"},

    {NULL, "MAKE AND KEEP"},
    {COMMAND_KEY " S", "Save as a preset"},
    {COMMAND_KEY " E", "Edit this preset"},
    {COMMAND_KEY " K", "Camera"},
    {COMMAND_KEY " P", "Screenshot"},
    {COMMAND_KEY " R", "Record a video"},
    {COMMAND_KEY " G", "Record a GIF"},
    {COMMAND_KEY " Q", "Quit"},
    {"Esc", "Close or leave"},
};

enum { TIP_COUNT = SDL_arraysize(tips) };
enum { HINT_HEIGHT = 40, HINT_SPACE = 18, KEYS_SPACE = 4 };
enum { COLUMN_WIDTH = 232, ROW_HEIGHT = 29, BORDER = 28, HEADER = 62, FOOTER = 52 };

static float hint_width(ui *frame, const tip *hint)
{
    return ui_keys_width(frame, hint->keys) + KEYS_SPACE +
           ui_text_width(frame, TEXT_BODY, hint->text) + HINT_SPACE;
}

void hints_draw(ui *frame, rect area)
{
    float width = 2 * PADDING - HINT_SPACE;
    size_t count = 0;
    while (count < SDL_arraysize(hints) && width + hint_width(frame, &hints[count]) <= area.width)
        width += hint_width(frame, &hints[count++]);
    if (count == 0) return;

    rect pill = rect_centered(rect_cut_bottom(&area, HINT_HEIGHT), width, HINT_HEIGHT);
    ui_card(frame, pill, ROUND);
    rect_cut_left(&pill, PADDING);
    for (size_t i = 0; i < count; i++) {
        ui_keys_flow(frame, &pill, hints[i].keys);
        rect_cut_left(&pill, KEYS_SPACE);
        ui_text_flow(frame, &pill, TEXT_BODY, COLOR_SOFT, hints[i].text);
        rect_cut_left(&pill, HINT_SPACE);
    }
}

static void draw_column(ui *frame, rect area, float row_height, const tip *first, int count)
{
    float keys_width = 0;
    for (const tip *entry = first; entry < first + count; entry++)
        if (entry->keys) keys_width = fmaxf(keys_width, ui_keys_width(frame, entry->keys));
    for (const tip *entry = first; entry < first + count; entry++) {
        rect row = rect_cut_top(&area, row_height);
        if (entry->keys) {
            rect keys = rect_cut_left(&row, keys_width + 10);
            ui_keys_flow(frame, &keys, entry->keys);
            ui_text(frame, row, ALIGN_LEFT, TEXT_BODY, COLOR_SOFT, entry->text);
        } else {
            ui_text(frame, row, ALIGN_LEFT, TEXT_SMALL, COLOR_DIM, entry->text);
        }
    }
}

bool help_draw(ui *frame)
{
    rect room = rect_inset(frame->bounds, GAP, GAP);
    int columns = SDL_clamp((int)((room.width - BORDER) / COLUMN_WIDTH), 1, 3);
    int rows = (TIP_COUNT + columns - 1) / columns;
    /* A low window loses the title and the footnote, then the space between the rows. */
    bool roomy = room.height >= rows * ROW_HEIGHT + HEADER + FOOTER + BORDER;
    float extras = BORDER + (roomy ? HEADER + FOOTER : 0);
    float row_height = SDL_clamp((room.height - extras) / rows, 22, ROW_HEIGHT);

    rect card = rect_centered(room, columns * COLUMN_WIDTH + BORDER, rows * row_height + extras);
    card.y = fmaxf(card.y, room.y);
    ui_card(frame, card, CARD_RADIUS + 4);
    ui_solid(frame, card);
    rect inside = rect_inset(card, BORDER, BORDER / 2.0f);
    if (roomy) {
        rect header = rect_cut_top(&inside, HEADER), footer = rect_cut_bottom(&inside, FOOTER - 14);
        ui_text(frame, header, ALIGN_LEFT, TEXT_LARGE, COLOR_TEXT, "Amalgam");
        ui_text(frame, header, ALIGN_RIGHT, TEXT_SMALL, COLOR_DIM, AMALGAM_VERSION);
        ui_rule(frame, footer);
        rect_cut_top(&footer, 8);
        ui_text(frame, footer, ALIGN_LEFT, TEXT_BODY, COLOR_DIM,
                "Drop a picture, a logo, a video or a preset on the window.");
    }
    for (int first = 0; first < TIP_COUNT; first += rows)
        draw_column(frame, rect_cut_left(&inside, COLUMN_WIDTH), row_height, &tips[first],
                    SDL_min(rows, TIP_COUNT - first));
    return ui_clicked(frame, card);
}
