/* Decides the format, size, rate and length of a render before any of it is done. */
#include "cli/render_plan.h"

#include "io/values.h"

#include <SDL.h>

#include <math.h>
#include <stdio.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, USUAL_SECONDS = 5, USUAL_FPS = 60 };

static bool choose_format(render_plan *plan, const char *output, am_error *error)
{
    plan->still = path_has_extension(output, ".png");
    for (film_format format = 0; !plan->still && format < FILM_FORMAT_COUNT; format++) {
        plan->film.format = format;
        if (path_has_extension(output, film_extension(format))) return true;
    }
    return plan->still ||
           am_fail(error, "%s: the name must end in .png, .gif, .mp4, .webm or .mov", output);
}

static int scaled_side(int side, double scale, int least)
{
    return (int)fmax(least, round(side * scale));
}

static void choose_size(render_plan *plan, const options *given)
{
    film_def *def = &plan->film;
    video_facts *source = &plan->video;
    def->width = given->width ? given->width : USUAL_WIDTH;
    def->height = given->height ? given->height : USUAL_HEIGHT;
    if (!given->video) return;

    double limit = fmin(1, MAX_SIDE / fmax(source->width, source->height));
    if (!given->width) {
        def->width = scaled_side(source->width, limit, MIN_SIDE);
        def->height = scaled_side(source->height, limit, MIN_SIDE);
    }
    /* Read no more of the video's pixels than it takes to fill the picture. */
    double cover = fmax((double)def->width / source->width, (double)def->height / source->height);
    source->width = scaled_side(source->width, fmin(cover, limit), 1);
    source->height = scaled_side(source->height, fmin(cover, limit), 1);
}

static void choose_time(render_plan *plan, const options *given)
{
    frame_rate rate = given->video ? plan->video.rate : (frame_rate){USUAL_FPS, 1};
    if (given->fps == round(given->fps) && given->fps > 0)
        rate = (frame_rate){(int)given->fps, 1};
    else if (given->fps > 0)
        rate = (frame_rate){(int)ceil(given->fps * 1000 - 0.5), 1000};
    if (!plan->still && plan->film.format == FILM_GIF &&
        frame_rate_value(rate) > FILM_GIF_MAX_FPS) {
        if (given->fps > 0)
            fprintf(stderr, "%s: made at %d frames a second, the most that a GIF can play\n",
                    given->output, FILM_GIF_MAX_FPS);
        rate = (frame_rate){FILM_GIF_MAX_FPS, 1};
    }
    plan->film.rate = plan->video.rate = rate;

    plan->to_video_end = given->video && given->seconds <= 0;
    double seconds = given->seconds > 0 ? given->seconds
                     : given->video     ? plan->video.seconds
                                        : USUAL_SECONDS;
    plan->frames = (int64_t)fmax(1, round(seconds * frame_rate_value(rate)));
    plan->film.sound = given->video;
    plan->film.loop_sound = given->video && seconds > plan->video.seconds;
}

bool render_plan_make(render_plan *plan, const options *given, am_error *error)
{
    *plan = (render_plan){0};
    if (!choose_format(plan, given->output, error)) return false;
    if (given->video && !video_probe(given->video, &plan->video, error)) return false;
    choose_size(plan, given);
    choose_time(plan, given);
    if (!plan->still && plan->film.format == FILM_MP4 && (plan->film.width | plan->film.height) % 2)
        fprintf(stderr,
                "%s: some players cannot open an MP4 with an odd side; an even --size suits all\n",
                given->output);
    return true;
}

bool render_plan_spares_inputs(const options *given, const am_settings *settings, am_error *error)
{
    const char *named[] = {given->video, given->picture, given->font, given->preset,
                           given->strokes};
    bool clash = false;
    for (size_t i = 0; i < SDL_arraysize(named); i++)
        clash = clash || (named[i] && file_same(named[i], given->output));
    int mode = am_settings_mode(settings);
    for (int i = 0; i < am_param_count(mode); i++) {
        const char *path = value_path(settings, am_param_at(mode, i));
        clash = clash || (path && file_same(path, given->output));
    }
    return !clash || am_fail(error,
                             "%s: is one of the inputs, and will not be replaced; choose "
                             "another name",
                             given->output);
}
