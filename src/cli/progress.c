/* One line, redrawn ten times a second. */
#include "cli/progress.h"

#include <SDL.h>

#include <math.h>
#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, LINE_WIDTH = 60, REDRAW_MILLISECONDS = 100 };

progress progress_begin(void)
{
    uint64_t now = SDL_GetTicks64();
    return (progress){isatty(fileno(stderr)), now, now};
}

void progress_show(progress *bar, double done)
{
    uint64_t now = SDL_GetTicks64();
    if (!bar->visible || done <= 0 || now - bar->drawn < REDRAW_MILLISECONDS) return;
    bar->drawn = now;
    done = fmin(done, 1);
    long left = (long)ceil((double)(now - bar->began) / 1000 * (1 - done) / done);
    char cells[BAR_WIDTH + 1] = {0}, line[2 * LINE_WIDTH];
    for (int i = 0; i < BAR_WIDTH; i++)
        cells[i] = i < (int)(done * BAR_WIDTH) ? '#' : '-';
    snprintf(line, sizeof line, "[%s] %3d%%  %ld:%02ld left", cells, (int)(done * 100), left / 60,
             left % 60);
    progress_say(bar, line);
}

void progress_say(const progress *bar, const char *words)
{
    if (bar->visible) fprintf(stderr, "\r%-*s\r", LINE_WIDTH, words);
}
