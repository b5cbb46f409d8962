/* The command line: an optional command, then options and a file in any order. An option's value
 * follows it or an equals sign, and everything after -- is a file. */
#include "cli/option_table.h"
#include "io/complaint.h"

#include <SDL.h>
#include <string.h>
#include <time.h>

enum { FIXED_SEED = 1 };

typedef struct arguments {
    const char *const *next, *const *end;
} arguments;

/* -1 if `word` names none. */
static int find_command(const char *word)
{
    if (strcmp(word, "-h") == 0) return COMMAND_HELP;
    for (int i = COMMAND_RENDER; i <= COMMAND_VERSION; i++)
        if (strcmp(word, command_table[i].name) == 0) return i;
    return -1;
}

/* A mistyped command would otherwise open the window on a file that is not there. */
static bool is_slip_for_command(const char *word, am_error *error)
{
    const char *names[COMMAND_HELP] = {0};
    for (int i = COMMAND_RENDER; i < COMMAND_HELP; i++)
        names[i - COMMAND_RENDER] = command_table[i].name;
    const char *near = am_suggest(word, names);
    if (!near || strpbrk(word, "./") || file_exists(word)) return false;
    am_fail(error, "no file is named %s; did you mean the command %s, as the first argument?", word,
            near);
    return true;
}

static const option_row *find_option(span name, am_error *error)
{
    const char *names[MAX_OPTIONS + 2] = {"--help", "--version"};
    char typed[64];
    span_copy(typed, sizeof typed, name);
    for (int i = 0; option_table[i].name; i++) {
        if (strcmp(typed, option_table[i].name) == 0) return &option_table[i];
        names[i + 2] = option_table[i].name;
    }
    const char *near = strlen(typed) > 2 ? am_suggest(typed, names) : NULL;
    if (near)
        am_fail(error, "no option named %s; did you mean %s?", typed, near);
    else
        am_fail(error, "no option named %s", typed);
    return NULL;
}

static bool take_value(const option_row *row, const char *equals, arguments *rest,
                       const char **value, am_error *error)
{
    *value = *equals ? equals + 1 : "";
    if (!row->value) return !*equals || am_fail(error, "%s takes no value", row->name);
    if (*equals || row->value[0] == '[') return true;
    if (rest->next == rest->end) return am_fail(error, "%s needs %s", row->name, row->value);
    *value = *rest->next++;
    return true;
}

static bool take_option(options *parsed, const char *word, arguments *rest, am_error *error)
{
    const char *equals = word + strcspn(word, "="), *value;
    const option_row *row = find_option((span){word, equals}, error);
    if (!row) return false;
    if (!(row->commands & 1u << parsed->command))
        return am_fail(error, "%s is not an option of %s", row->name,
                       parsed->command ? command_table[parsed->command].name : "the window");
    return take_value(row, equals, rest, &value, error) &&
           (row->read((char *)parsed + row->offset, value, row, error) ||
            complain_about(error, row->name));
}

static bool take_file(options *parsed, const char *word, am_error *error)
{
    if (parsed->command != COMMAND_WINDOW && parsed->command != COMMAND_CHECK)
        return am_fail(
            error,
            "\"%.200s\" belongs to no option; a file follows --picture, --video or --preset, and "
            "several words need quotes",
            word);
    if (parsed->command == COMMAND_WINDOW && is_slip_for_command(word, error)) return false;
    if (parsed->file)
        return am_fail(error, "one FILE at a time: both \"%.200s\" and \"%.200s\" were given",
                       parsed->file, word);
    parsed->file = word;
    return true;
}

static options defaults_for(command chosen)
{
    return (options){
        .command = chosen,
        .mode = -1,
        .threads = SDL_clamp(SDL_GetCPUCount(), 1, AM_MAX_THREADS),
        .seed = chosen == COMMAND_WINDOW ? (uint64_t)time(NULL) : FIXED_SEED,
    };
}

static bool is_complete(const options *parsed, am_error *error)
{
    if (parsed->command == COMMAND_RENDER && !parsed->output)
        return am_fail(error, "render needs -o OUT, the file to write");
    if (parsed->command == COMMAND_CHECK && !parsed->file)
        return am_fail(error, "check needs FILE, the preset to check");
    if (parsed->camera && parsed->video) return am_fail(error, "choose --camera or --video");
    return true;
}

bool options_parse(options *parsed, int argc, const char *const *argv, am_error *error)
{
    arguments rest = {argv + (argc > 0), argv + argc};
    int named = rest.next < rest.end ? find_command(*rest.next) : -1;
    rest.next += named >= 0;
    *parsed = defaults_for(named < 0 ? COMMAND_WINDOW : named);

    bool options_ended = false;
    while (rest.next < rest.end && parsed->command < COMMAND_HELP) {
        const char *word = *rest.next++;
        if (options_ended || word[0] != '-') {
            if (!take_file(parsed, word, error)) return false;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (find_command(word) >= 0) {
            parsed->command = find_command(word);
        } else if (!take_option(parsed, word, &rest, error)) {
            return false;
        }
    }
    return is_complete(parsed, error) || parsed->command >= COMMAND_HELP;
}

am_engine_def options_engine_def(const options *given)
{
    am_engine_def def = am_default_engine_def();
    def.threads = given->threads;
    def.seed = given->seed;
    def.simd = given->simd;
    return def;
}
