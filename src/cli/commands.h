/* The commands. Each prints its own results; main reports a failure and sets the exit status. */
#ifndef AMALGAM_CLI_COMMANDS_H
#define AMALGAM_CLI_COMMANDS_H

#include "cli/options.h"

bool run_window(const options *given, am_error *error);
bool run_render(const options *given, am_error *error);
bool run_bench(const options *given, am_error *error);
bool run_check(const options *given, am_error *error);
bool run_presets(const options *given, am_error *error);
bool run_params(const options *given, am_error *error);
bool run_help(const options *given, am_error *error);
bool run_version(const options *given, am_error *error);

#endif
