/* The syntax of a preset: its lines, and where a value ends and its comment begins.
 *
 * That depends on the parameter's type, since `#add` is a colour in a palette and a remark after a
 * number. So a line is handed over with its tail uncut, and its reader asks for the value. */
#ifndef AMALGAM_IO_PRESET_SYNTAX_H
#define AMALGAM_IO_PRESET_SYNTAX_H

#include "amalgam/settings.h"
#include "io/span.h"
#include "io/text_buffer.h"

typedef struct preset_line {
    int number;
    span section;
    span key;          /* empty on the line of a section's heading */
    span tail;         /* what follows the equals sign and its blanks */
    const char *start; /* past any indentation */
} preset_line;

typedef bool preset_visitor(void *context, const preset_line *line, am_error *error);

/* Visits every heading and assignment, even after a mistake, and reports the first mistake. */
bool preset_walk(span text, const char *path, preset_visitor *visit, void *context,
                 am_error *error);

bool preset_line_too_long(am_error *error);

typedef struct preset_value {
    char text[AM_VALUE_SIZE]; /* bare */
    span source;              /* as typed, with its quotes */
} preset_value;

bool preset_value_read(preset_value *value, const preset_line *line, am_param_type type,
                       am_error *error);
/* Writes a value, in quotes if it would not read back without them. */
void preset_value_write(text_buffer *out, const char *text, am_param_type type);

#endif
