/* What the program has to say: a passing label, a passing problem, and a standing one. They stack
 * at the top of the window. Problems also go to standard error. */
#ifndef AMALGAM_UI_NOTICES_H
#define AMALGAM_UI_NOTICES_H

#include "amalgam/error.h"
#include "ui/ui.h"

typedef struct notice {
    am_error text;
    ui_timer timer;
    float presence;
} notice;

/* Starts zeroed. */
typedef struct notices {
    char title[256];
    notice label, problem, trouble;
    am_error standing; /* the trouble as it was given, or "" */
    bool fresh;        /* something has not been drawn yet */
} notices;

/* A word or two and some detail, shown for as long as it takes to read. */
void notices_label(notices *self, const char *title, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Keeps the label that was just given up for this long. */
void notices_linger(notices *self, double seconds);

void notices_problem(notices *self, const am_error *error);
/* Stays until it is replaced by an empty one. */
void notices_trouble(notices *self, const am_error *error);

/* Takes down what is passing. False if that was no problem, but at most a label. */
bool notices_dismiss(notices *self);

/* Notices that would touch `corner` go below it. */
void notices_draw(notices *self, ui *frame, rect area, rect corner);

#endif
