/* The toy in a window: the one call that the command line makes. */
#ifndef AMALGAM_WINDOW_WINDOW_H
#define AMALGAM_WINDOW_WINDOW_H

#include "amalgam/amalgam.h"

/* What the options ask for. Whatever is left zero is as it was last time, or else the default. */
typedef struct window_def {
    const char *mode;        /* a mode's name, for its default preset */
    const char *preset;      /* a name or a file */
    const char *const *sets; /* each SECTION.KEY=VALUE */
    int set_count;

    const char *file; /* treated as if dropped, as are the next two */
    const char *picture, *video;
    bool camera;
    const char *camera_device;
    const char *text, *font;

    int width, height; /* in points */
    bool fullscreen;
    int display; /* which monitor, from 1 */

    bool autoplay;
    double cycle; /* seconds for each preset */

    am_engine_def engine; /* threads, seed and SIMD path; the window sets the size */
} window_def;

/* Returns when the user quits. False if the window could not start. */
bool window_run(const window_def *def, am_error *error);

#endif
