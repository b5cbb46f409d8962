/* Parses the command line, runs the command and turns its outcome into an exit status. */
#include "cli/commands.h"
#include "cli/console.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

static bool (*const commands[])(const options *, am_error *) = {
    [COMMAND_WINDOW] = run_window, [COMMAND_RENDER] = run_render,   [COMMAND_BENCH] = run_bench,
    [COMMAND_CHECK] = run_check,   [COMMAND_PRESETS] = run_presets, [COMMAND_PARAMS] = run_params,
    [COMMAND_HELP] = run_help,     [COMMAND_VERSION] = run_version,
};

static bool finish_output(am_error *error)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           am_fail(error, "cannot write the output: %s", strerror(errno));
}

int main(int argc, char **argv)
{
    console_attach();
    options given;
    am_error error = {0};
    if (!options_parse(&given, argc, (const char *const *)argv, &error)) {
        fprintf(stderr, "amalgam: %s\nSee amalgam --help.\n", error.message);
        return STATUS_USAGE;
    }
    if (commands[given.command](&given, &error) && finish_output(&error)) return STATUS_OK;
    fprintf(stderr, "%s\n", error.message);
    return STATUS_FAILED;
}
