#include "cli/option_table.h"

#include "io/complaint.h"
#include "io/preset_names.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const command_row command_table[] = {
    [COMMAND_WINDOW] = {"", "[FILE] [options]", "Open the window; FILE is treated as if dropped"},
    [COMMAND_RENDER] = {"render", "[options] -o OUT", "Write a .png, .gif, .mp4, .webm or .mov"},
    [COMMAND_BENCH] = {"bench", "[options]", "Time whole frames, and each stage of them"},
    [COMMAND_CHECK] = {"check", "FILE", "Validate a preset and print its effective settings"},
    [COMMAND_PRESETS] = {"presets", "", "List presets: name, mode, description, file"},
    [COMMAND_PARAMS] = {"params", "", "List parameters: default, range, unit, help"},
    [COMMAND_HELP] = {"--help", "", "Show this page"},
    [COMMAND_VERSION] = {"--version", "", "Show the version"},
};

const char *const simd_names[] = {
    [AM_SIMD_AUTO] = "auto", [AM_SIMD_BASELINE] = "baseline", [AM_SIMD_AVX2] = "avx2", NULL};

static option_reader flag, string, name, number, integer, seed, size, mode, simd, setting, word;

enum {
    WINDOW = 1 << COMMAND_WINDOW,
    RENDER = 1 << COMMAND_RENDER,
    BENCH = 1 << COMMAND_BENCH,
    CHECK = 1 << COMMAND_CHECK,
    PRESETS = 1 << COMMAND_PRESETS,
    PARAMS = 1 << COMMAND_PARAMS,
    PLAYERS = WINDOW | RENDER | BENCH,
};

#define INTO(member) .offset = offsetof(options, member)

/* clang-format off */
const option_row option_table[] = {
    {"--mode", "NAME", PLAYERS | PRESETS | PARAMS, mode, INTO(mode),
     "A mode, with its default preset"},
    {"--preset", "NAME|FILE", PLAYERS, name, INTO(preset), "A preset"},
    {"--set", "SECTION.KEY=VALUE", PLAYERS | CHECK, setting, INTO(overrides),
     "A setting that wins over the preset; repeatable"},
    {"--size", "WxH", PLAYERS, size, .offset = 0,
     "Size of the window or output", MIN_SIDE, MAX_SIDE},
    {"--picture", "FILE", PLAYERS, name, INTO(picture), "A picture to melt, stir, form or reflect"},
    {"--video", "FILE", PLAYERS, name, INTO(video), "A film whose movement touches the liquid"},
    {"--text", "WORD", PLAYERS, word, INTO(text), "A word for the mercury to form"},
    {"--font", "FILE", PLAYERS, name, INTO(font), "The typeface for that word"},
    {"--seed", "N", PLAYERS, seed, INTO(seed), "The random seed"},
    {"--threads", "N", PLAYERS, integer, INTO(threads),
     "Threads to use; usually one a processor", 1, AM_MAX_THREADS},
    {"--simd", "auto|baseline|avx2", PLAYERS, simd, INTO(simd), "The instruction set to use"},

    {"--fullscreen", NULL, WINDOW, flag, INTO(fullscreen), "Fill the screen"},
    {"--display", "N", WINDOW, integer, INTO(display), "Which monitor, counting from 1", 0, 64},
    {"--camera", "[=DEVICE]", WINDOW, string, INTO(camera), "Turn the camera on"},
    {"--autoplay", NULL, WINDOW, flag, INTO(autoplay), "Play by itself"},
    {"--cycle", "SECONDS", WINDOW, number, INTO(cycle), "Move through the presets", 1, 86400},

    {"-o", "OUT", RENDER, name, INTO(output), "The file to write; a .png is the last frame"},
    {"--seconds", "S", RENDER, number, INTO(seconds), "Simulated time; usually 5", 0.001, 86400},
    {"--fps", "N", RENDER, number, INTO(fps), "Frames a second; usually 60", 1, 1000},
    {"--strokes", "auto|none|FILE", RENDER, name, INTO(strokes),
     "Autoplay, nothing, or a stroke file"},

    {"--frames", "N", BENCH, integer, INTO(frames), "Frames to time; usually 240", 1, 1000000},
    {"--json", NULL, BENCH, flag, INTO(json), "Print a line of JSON for each mode"},

    {"--markdown", NULL, PARAMS, flag, INTO(markdown), "Print the manual's page of parameters"},
    {0},
};
/* clang-format on */

static bool flag(void *field, const char *text, const option_row *row, am_error *error)
{
    (void)text, (void)row, (void)error;
    *(bool *)field = true;
    return true;
}

static bool string(void *field, const char *text, const option_row *row, am_error *error)
{
    (void)row, (void)error;
    *(const char **)field = text;
    return true;
}

static bool name(void *field, const char *text, const option_row *row, am_error *error)
{
    return *text ? string(field, text, row, error) : am_fail(error, "%s is empty", row->value);
}

static bool in_range(span text, const option_row *row, double *value)
{
    return span_number(text, value) && *value >= row->minimum && *value <= row->maximum;
}

static bool whole_in_range(span text, const option_row *row, int *whole)
{
    double value;
    if (span_find(text, ".,") < text.end) return false; /* 1,000 or 1.000 */
    if (!in_range(text, row, &value) || value != floor(value)) return false;
    *whole = (int)value;
    return true;
}

static bool number(void *field, const char *text, const option_row *row, am_error *error)
{
    return in_range(span_of(text), row, field) ||
           am_fail(error, "expected a number from %g to %g, not \"%.80s\"", row->minimum,
                   row->maximum, text);
}

static bool integer(void *field, const char *text, const option_row *row, am_error *error)
{
    return whole_in_range(span_of(text), row, field) ||
           am_fail(error, "expected a whole number from %.0f to %.0f, not \"%.80s\"", row->minimum,
                   row->maximum, text);
}

static bool seed(void *field, const char *text, const option_row *row, am_error *error)
{
    (void)row;
    errno = 0;
    *(uint64_t *)field = strtoull(text, NULL, 10);
    return (*text && !text[strspn(text, "0123456789")] && errno == 0) ||
           am_fail(error, "expected a whole number from 0 to 2^64 - 1, not \"%.80s\"", text);
}

/* It fills two members, so its field is the options as a whole. */
static bool size(void *field, const char *text, const option_row *row, am_error *error)
{
    options *parsed = field;
    span rest = span_of(text), width = {text, text + strspn(text, "0123456789")};
    rest.start = width.end;
    bool has_cross = span_take(&rest, "x") || span_take(&rest, "X") || span_take(&rest, "\u00d7");
    return (has_cross && whole_in_range(width, row, &parsed->width) &&
            whole_in_range(rest, row, &parsed->height)) ||
           am_fail(error, "expected WxH with each side from %.0f to %.0f, not \"%.80s\"",
                   row->minimum, row->maximum, text);
}

static bool mode(void *field, const char *text, const option_row *row, am_error *error)
{
    (void)row;
    *(int *)field = preset_find_mode(span_of(text), error);
    return *(int *)field >= 0;
}

static bool simd(void *field, const char *text, const option_row *row, am_error *error)
{
    (void)row;
    int index = complain_unless_among(error, "instruction set", span_of(text), simd_names);
    if (index >= 0) *(am_simd *)field = index;
    return index >= 0;
}

static bool setting(void *field, const char *text, const option_row *row, am_error *error)
{
    (void)row;
    return overrides_add(field, text, error);
}

/* Tried on mercury.text, which knows what a word may be. */
static bool word(void *field, const char *text, const option_row *row, am_error *error)
{
    int mercury = preset_find_mode(span_of("mercury"), error);
    if (mercury < 0) return false;
    am_settings *trial = am_settings_create(mercury);
    if (!trial) return complain_no_memory(error);
    bool ok = am_settings_set(trial, am_param_find(mercury, "mercury", "text", NULL), text, error);
    am_settings_destroy(trial);
    return ok && string(field, text, row, error);
}
