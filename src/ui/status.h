/* Things that report without being touched: badges, frame statistics and the pointer's ring. */
#ifndef AMALGAM_UI_STATUS_H
#define AMALGAM_UI_STATUS_H

#include "ui/ui.h"

enum { STATISTICS_FRAMES = 96 };

/* Starts zeroed. */
typedef struct statistics {
    float costs[STATISTICS_FRAMES]; /* seconds of work in recent frames, the newest last */
    double since, work;             /* the half second being summed */
    int frames;
    double rate, cost; /* its predecessor's frames a second, and seconds a frame */
} statistics;

void statistics_add(statistics *self, double now, double cost);

/* These two go below what is in `corner`, and make it larger. `budget` is a frame's seconds. */
void statistics_draw(const statistics *self, ui *frame, rect *corner, double budget,
                     const char *detail);
void badge_draw(ui *frame, rect *corner, uint32_t color, const char *text);

/* Around the pointer, `radius` in short sides of the window. */
void ring_draw(ui *frame, float radius);

#endif
