/* A line of typing: a word for the mercury, a preset's name, or a value. */
#ifndef AMALGAM_UI_PROMPT_H
#define AMALGAM_UI_PROMPT_H

#include "amalgam/settings.h"
#include "ui/ui.h"

#include <SDL_keyboard.h>

/* Starts zeroed. */
typedef struct prompt {
    bool open;
    char question[128];
    char text[AM_VALUE_SIZE];
    size_t caret;       /* in bytes */
    bool selected;      /* all of it, so that typing replaces it */
    am_error objection; /* why the answer was not accepted */
    float presence;
} prompt;

void prompt_open(prompt *self, const char *question, const char *suggestion);
/* Inserts UTF-8 as far as its first line goes. Text that would not fit is refused. */
void prompt_type(prompt *self, const char *text);
/* The keys that edit; Enter and Esc are the caller's. */
void prompt_key(prompt *self, SDL_Keycode key);
void prompt_draw(prompt *self, ui *frame, rect area);

#endif
