/* What `render` is to make: the options, with the gaps filled from the video or the defaults. */
#ifndef AMALGAM_CLI_RENDER_PLAN_H
#define AMALGAM_CLI_RENDER_PLAN_H

#include "cli/options.h"
#include "io/film.h"
#include "io/video.h"

typedef struct render_plan {
    bool still;     /* a PNG of the last frame, and not a film */
    film_def film;  /* its size and rate hold for a still too */
    int64_t frames; /* with `to_video_end`, only an estimate */
    bool to_video_end;
    video_facts video; /* how to read --video, if there is one */
} render_plan;

bool render_plan_make(render_plan *plan, const options *given, am_error *error);

/* Fails if the output is one of the files that the options or the settings name. */
bool render_plan_spares_inputs(const options *given, const am_settings *settings, am_error *error);

#endif
