/* Text that grows as it is written. A failure is remembered, so only the finish needs checking. */
#ifndef AMALGAM_IO_TEXT_BUFFER_H
#define AMALGAM_IO_TEXT_BUFFER_H

#include "amalgam/error.h"
#include "io/span.h"

/* Zeroed, it is empty. */
typedef struct text_buffer {
    char *text;
    size_t length, room;
    bool failed;
} text_buffer;

void text_append(text_buffer *buffer, span text);
void text_print(text_buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* The text, for the caller to free; NULL if memory ran out. */
char *text_finish(text_buffer *buffer, am_error *error);

#endif
