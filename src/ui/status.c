/* Figures change twice a second so that they can be read; the graph shows every frame. */
#include "ui/status.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { BADGE_HEIGHT = 30, BAR_PITCH = 2, GRAPH_HEIGHT = 30 };

void statistics_add(statistics *self, double now, double cost)
{
    memmove(self->costs, self->costs + 1, sizeof self->costs - sizeof *self->costs);
    self->costs[STATISTICS_FRAMES - 1] = (float)cost;
    self->work += cost;
    self->frames++;
    if (now - self->since < 0.5) return;
    self->rate = self->frames / (now - self->since);
    self->cost = self->work / self->frames;
    self->since = now;
    self->work = 0;
    self->frames = 0;
}

static rect extend(rect *corner, float width, float height)
{
    rect place = {corner->x, corner->y + corner->height, width, height};
    corner->width = fmaxf(corner->width, width);
    corner->height += height + GAP;
    return place;
}

/* The top of the graph is the whole budget. */
static void draw_graph(const statistics *self, ui *frame, rect graph, double budget)
{
    ui_rule(frame, graph);
    for (int i = 0; i < STATISTICS_FRAMES; i++) {
        float share = (float)(self->costs[i] / budget);
        rect slot = rect_cut_left(&graph, BAR_PITCH);
        rect bar = rect_cut_bottom(&slot, roundf(SDL_clamp(share, 0.04f, 1) * GRAPH_HEIGHT));
        bar.width = 1;
        canvas_fill(&frame->canvas, bar, 0, share > 1 ? COLOR_TROUBLE : COLOR_DIM);
    }
}

void statistics_draw(const statistics *self, ui *frame, rect *corner, double budget,
                     const char *detail)
{
    rect card = extend(corner, STATISTICS_FRAMES * BAR_PITCH + 2 * PADDING, 78 + GRAPH_HEIGHT);
    ui_card(frame, card, CARD_RADIUS);

    char text[32];
    rect inside = rect_inset(card, PADDING, 10), figures = rect_cut_top(&inside, 28);
    snprintf(text, sizeof text, "%.0f fps", self->rate);
    ui_text(frame, figures, ALIGN_LEFT, TEXT_TITLE, COLOR_TEXT, text);
    snprintf(text, sizeof text, "%.1f ms", self->cost * 1000);
    ui_text(frame, figures, ALIGN_RIGHT, TEXT_TITLE, COLOR_SOFT, text);
    rect_cut_top(&inside, 4);
    draw_graph(self, frame, rect_cut_top(&inside, GRAPH_HEIGHT), budget);
    ui_text(frame, rect_cut_bottom(&inside, 20), ALIGN_LEFT, TEXT_SMALL, COLOR_DIM, detail);
}

void badge_draw(ui *frame, rect *corner, uint32_t color, const char *text)
{
    rect pill =
        extend(corner, ui_text_width(frame, TEXT_BODY, text) + BADGE_HEIGHT + 12, BADGE_HEIGHT);
    ui_card(frame, pill, ROUND);
    ui_dot(frame, rect_cut_left(&pill, BADGE_HEIGHT), 8, color);
    pill.x -= 2;
    ui_text(frame, pill, ALIGN_LEFT, TEXT_BODY, COLOR_TEXT, text);
}

/* A light line between two dark ones shows on any picture. */
void ring_draw(ui *frame, float radius)
{
    float reach = radius * fminf(frame->bounds.width, frame->bounds.height);
    rect ring = rect_inset((rect){frame->pointer.x, frame->pointer.y, 0, 0}, -reach, -reach);
    float pixel = 1 / frame->canvas.scale;
    canvas_outline(&frame->canvas, rect_inset(ring, -pixel, -pixel), INFINITY, 1.3f + 2 * pixel,
                   0x48000000u);
    canvas_outline(&frame->canvas, ring, INFINITY, 1.3f, 0xe0ffffffu);
}
