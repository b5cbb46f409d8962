/* The command line, parsed and validated. Strings point into argv; what was not given is NULL, 0
 * or false unless a comment says otherwise. */
#ifndef AMALGAM_CLI_OPTIONS_H
#define AMALGAM_CLI_OPTIONS_H

#include "amalgam/engine.h"
#include "io/preset.h"

enum { MIN_SIDE = 16, MAX_SIDE = 8192 };

typedef enum command {
    COMMAND_WINDOW,
    COMMAND_RENDER,
    COMMAND_BENCH,
    COMMAND_CHECK,
    COMMAND_PRESETS,
    COMMAND_PARAMS,
    COMMAND_HELP,
    COMMAND_VERSION,
} command;

typedef struct options {
    command command;
    const char *file; /* the window's or check's FILE */

    int mode;           /* -1 if not given */
    const char *preset; /* NAME or FILE */
    overrides overrides;
    const char *picture, *video, *text, *font;
    const char *camera; /* a device; "" for the usual one */

    int width, height;
    int threads; /* defaults to one for each processor */
    am_simd simd;
    uint64_t seed; /* render and bench default to a fixed one, the window to the clock */

    /* The window */
    bool fullscreen, autoplay;
    double cycle; /* seconds */
    int display;  /* from 1 */

    /* render */
    const char *output;
    const char *strokes; /* "auto", "none" or a file */
    double seconds, fps; /* 0 if not given, since a video brings its own */

    /* bench and params */
    int frames;
    bool json, markdown;
} options;

/* False for wrong usage. Opens no files. */
bool options_parse(options *parsed, int argc, const char *const *argv, am_error *error);

/* The seed, threads and SIMD path. */
am_engine_def options_engine_def(const options *given);

#endif
