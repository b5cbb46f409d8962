/* --help and --version. */
#include "cli/commands.h"
#include "cli/option_table.h"

#include <stdio.h>

enum { HELP_COLUMN = 35 };

static void print_help_after(int used, const char *help)
{
    printf("%*s%s\n", HELP_COLUMN - used, "", help);
}

/* An option of the window and of other commands too is listed once, as a common one. */
static const char *heading_of(const option_row *row)
{
    for (int i = COMMAND_WINDOW; i < COMMAND_HELP; i++)
        if (row->commands == 1u << i) return i ? command_table[i].name : "the window";
    return "the window, render and bench";
}

bool run_help(const options *given, am_error *error)
{
    (void)given, (void)error;
    puts("Amalgam: liquid metal that you push around. In the window, press H for the keys.\n");
    puts("Usage:");
    for (int i = COMMAND_WINDOW; i <= COMMAND_VERSION; i++) {
        const command_row *row = &command_table[i];
        print_help_after(printf("  amalgam %s%s%s", row->name, i ? " " : "", row->usage),
                         row->help);
    }
    for (const option_row *row = option_table; row->name; row++) {
        if (row == option_table || heading_of(row) != heading_of(row - 1))
            printf("\nOptions for %s:\n", heading_of(row));
        const char *value = row->value ? row->value : "";
        print_help_after(printf("  %s%s%s", row->name, *value == '[' ? "" : " ", value), row->help);
    }
    printf("\nModes:");
    for (int mode = 0; mode < am_mode_count(); mode++)
        printf("%s %s", mode ? "," : "", am_mode_name(mode));
    puts("\nExit status: 0, 1 for a failure, 2 for wrong usage.");
    return true;
}

bool run_version(const options *given, am_error *error)
{
    (void)given, (void)error;
    puts("amalgam " AMALGAM_VERSION);
    return true;
}
