/* A progress bar with the time left, on standard error if that is a terminal. */
#ifndef AMALGAM_CLI_PROGRESS_H
#define AMALGAM_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct progress {
    bool visible;
    uint64_t began, drawn; /* milliseconds */
} progress;

progress progress_begin(void);
/* `done` runs from 0 to 1. Cheap enough to call for every frame. */
void progress_show(progress *bar, double done);
/* Puts a few words in the place of the bar; "" clears the line. */
void progress_say(const progress *bar, const char *words);

#endif
