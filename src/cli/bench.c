/* `bench`: drags a pointer round a figure of eight and times whole frames, step and render. */
#include "cli/commands.h"
#include "cli/option_table.h"
#include "cli/scene.h"
#include "io/clock.h"
#include "io/complaint.h"
#include "io/video.h"

#include <SDL.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WARM_UP_FRAMES = 60, USUAL_FRAMES = 240, USUAL_WIDTH = 1920, USUAL_HEIGHT = 1080 };

static const double frame_seconds = 1.0 / 60;

typedef struct trial {
    scene shown;
    am_image framebuffer;
    video *video; /* or NULL */
    am_image video_frame;
    int frames;
    double *frame_ms; /* sorted, once all are in */
    double cpu_ms;    /* a frame, over all threads */
    am_stage stages[AM_MAX_STAGES];
    int stage_count;
} trial;

static double cpu_ms(void)
{
    struct timespec used = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return 1e3 * (double)used.tv_sec + 1e-6 * (double)used.tv_nsec;
}

static am_touch drag(am_touch_action action, double delay, double time)
{
    return (am_touch){.delay = delay,
                      .action = action,
                      .x = (float)(0.5 + 0.32 * sin(3.1 * time)),
                      .y = (float)(0.5 + 0.28 * sin(6.2 * time))};
}

/* Decoding is ffmpeg's work, so a video is timed from when its frame has arrived. */
static bool time_frame(trial *run, int frame, double *ms, am_error *error)
{
    if (run->video && !video_read(run->video, &run->video_frame))
        return am_fail(error, "the video cannot be played");
    double start = clock_seconds();
    am_engine *engine = run->shown.engine;
    if (run->video && !am_engine_show_frame(engine, &run->video_frame, frame_seconds, error))
        return false;
    if (frame == 0) am_engine_touch(engine, drag(AM_TOUCH_DOWN, 0, 0));
    am_engine_touch(engine, drag(AM_TOUCH_MOVE, frame_seconds, (frame + 1) * frame_seconds));
    am_engine_advance(engine, frame_seconds);
    am_engine_render(engine, &run->framebuffer);
    *ms = 1000 * (clock_seconds() - start);
    return true;
}

static int ascending(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static bool measure(trial *run, am_error *error)
{
    for (int frame = 0; frame < WARM_UP_FRAMES; frame++)
        if (!time_frame(run, frame, &run->frame_ms[0], error)) return false;
    am_engine_take_stages(run->shown.engine, run->stages);

    double cpu_before = cpu_ms();
    for (int i = 0; i < run->frames; i++)
        if (!time_frame(run, WARM_UP_FRAMES + i, &run->frame_ms[i], error)) return false;
    run->cpu_ms = (cpu_ms() - cpu_before) / run->frames;
    run->stage_count = am_engine_take_stages(run->shown.engine, run->stages);
    qsort(run->frame_ms, run->frames, sizeof *run->frame_ms, ascending);
    return true;
}

/* By nearest rank. */
static double percentile(const trial *run, int percent)
{
    return run->frame_ms[(run->frames * percent + 99) / 100 - 1];
}

static double stage_ms(const trial *run, int stage)
{
    return 1000 * run->stages[stage].seconds / run->frames;
}

static void print_json(const trial *run, const options *given)
{
    printf("{\"mode\": \"%s\", \"median_ms\": %.4f, \"p99_ms\": %.4f, \"cpu_ms\": %.4f, "
           "\"width\": %d, \"height\": %d, \"frames\": %d, \"threads\": %d, \"simd\": \"%s\", "
           "\"stages_ms\": {",
           am_mode_name(am_settings_mode(run->shown.settings)), percentile(run, 50),
           percentile(run, 99), run->cpu_ms, run->framebuffer.width, run->framebuffer.height,
           run->frames, given->threads, simd_names[am_engine_simd(run->shown.engine)]);
    for (int i = 0; i < run->stage_count; i++)
        printf("%s\"%s\": %.4f", i ? ", " : "", run->stages[i].name, stage_ms(run, i));
    puts("}}");
}

static void print_report(const trial *run, const options *given)
{
    printf("%s: median %.2f ms (%.0f fps), p99 %.2f ms, CPU %.2f ms; %dx%d, %d thread%s, %s\n",
           am_mode_name(am_settings_mode(run->shown.settings)), percentile(run, 50),
           1000 / percentile(run, 50), percentile(run, 99), run->cpu_ms, run->framebuffer.width,
           run->framebuffer.height, given->threads, given->threads == 1 ? "" : "s",
           simd_names[am_engine_simd(run->shown.engine)]);
    double total_ms = 0;
    for (int i = 0; i < run->stage_count; i++)
        total_ms += stage_ms(run, i);
    for (int i = 0; i < run->stage_count; i++)
        printf("  %-18s %7.3f ms %4.0f%%\n", run->stages[i].name, stage_ms(run, i),
               100 * stage_ms(run, i) / total_ms);
}

static bool open_video(trial *run, const char *path, am_error *error)
{
    video_facts facts;
    if (video_probe(path, &facts, error)) run->video = video_open_file(path, &facts, true, error);
    return run->video != NULL;
}

static bool prepare(trial *run, const options *given, am_error *error)
{
    int width = given->width ? given->width : USUAL_WIDTH;
    int height = given->height ? given->height : USUAL_HEIGHT;
    if (!scene_load(&run->shown, given, error) ||
        !scene_start(&run->shown, given, width, height, error) ||
        (given->video && !open_video(run, given->video, error)))
        return false;
    run->frames = given->frames ? given->frames : USUAL_FRAMES;
    run->frame_ms = calloc(run->frames, sizeof *run->frame_ms);
    if (run->frame_ms && am_image_allocate(&run->framebuffer, width, height)) return true;
    complain_no_memory(error);
    return false;
}

static bool bench_one(const options *given, am_error *error)
{
    trial run = {0};
    bool ok = prepare(&run, given, error) && measure(&run, error);
    if (ok) {
        (given->json ? print_json : print_report)(&run, given);
        fflush(stdout);
    }
    video_close(run.video, NULL);
    am_image_free(&run.video_frame);
    free(run.frame_ms);
    am_image_free(&run.framebuffer);
    scene_free(&run.shown);
    return ok;
}

/* The options without what concerns other modes. */
static options for_mode(const options *given, int mode)
{
    options narrowed = *given;
    narrowed.mode = mode;
    narrowed.overrides.count = 0;
    for (int i = 0; i < given->overrides.count; i++) {
        int concerns = override_mode(given->overrides.items[i]);
        if (concerns < 0 || concerns == mode)
            narrowed.overrides.items[narrowed.overrides.count++] = given->overrides.items[i];
    }
    if (mode != am_mode_find("mercury")) narrowed.text = narrowed.font = NULL;
    return narrowed;
}

bool run_bench(const options *given, am_error *error)
{
    if (given->mode >= 0 || given->preset) return bench_one(given, error);
    for (int mode = 0; mode < am_mode_count(); mode++) {
        options narrowed = for_mode(given, mode);
        if (!bench_one(&narrowed, error)) return false;
    }
    return true;
}
