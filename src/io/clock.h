/* Seconds on a clock that never goes back. */
#ifndef AMALGAM_IO_CLOCK_H
#define AMALGAM_IO_CLOCK_H

#include <SDL.h>

/* It counts from about when the machine started, so a double keeps microseconds for a century. */
static inline double clock_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

#endif
