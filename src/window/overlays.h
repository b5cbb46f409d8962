/* Everything that is drawn over the liquid, and what it remembers between frames. */
#ifndef AMALGAM_WINDOW_OVERLAYS_H
#define AMALGAM_WINDOW_OVERLAYS_H

#include "ui/notices.h"
#include "ui/panel.h"
#include "ui/prompt.h"
#include "ui/status.h"
#include "ui/strip.h"

typedef enum question { ASK_WORD, ASK_PRESET_NAME, ASK_VALUE } question;

/* Starts zeroed. */
typedef struct overlays {
    ui frame;
    notices notices;
    panel panel;
    strip strip;

    prompt prompt;
    question question;
    const am_param *asked_param;
    bool muffled; /* the key that opened the prompt is not to be typed into it */

    statistics statistics;
    bool statistics_open, help_open;
    ui_timer hint_timer, hover_timer, sizing_timer;
    float statistics_presence, help_presence, hint_presence, hover_presence, sizing_presence;
} overlays;

#endif
