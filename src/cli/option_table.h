/* A command or an option is declared once, as a row. Parsing and --help are made from the rows. */
#ifndef AMALGAM_CLI_OPTION_TABLE_H
#define AMALGAM_CLI_OPTION_TABLE_H

#include "cli/options.h"

typedef struct command_row {
    const char *name, *usage, *help;
} command_row;

/* Indexed by `command`. */
extern const command_row command_table[COMMAND_VERSION + 1];

/* Indexed by am_simd; ends with NULL. */
extern const char *const simd_names[];

typedef struct option_row option_row;

/* Parses `text` into `field`, the row's member of the options. */
typedef bool option_reader(void *field, const char *text, const option_row *row, am_error *error);

struct option_row {
    const char *name;
    const char *value; /* its placeholder; NULL for a flag; in [=BRACKETS] if it may be left out */
    unsigned commands; /* a bit for each command that takes it */
    option_reader *read;
    size_t offset;
    const char *help;
    double minimum, maximum;
};

enum { MAX_OPTIONS = 32 };

/* Ends with an empty row. */
extern const option_row option_table[MAX_OPTIONS];

#endif
