#include "io/text_buffer.h"

#include "io/complaint.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Lengthens the text, and gives the place for the new bytes and a terminator. */
static char *extend(text_buffer *buffer, size_t extra)
{
    if (buffer->failed) return NULL;
    if (buffer->length + extra >= buffer->room) {
        size_t room = 2 * (buffer->length + extra) + 1;
        char *grown = realloc(buffer->text, room);
        buffer->failed = !grown;
        if (!grown) return NULL;
        buffer->text = grown;
        buffer->room = room;
    }
    buffer->length += extra;
    return buffer->text + buffer->length - extra;
}

void text_append(text_buffer *buffer, span text)
{
    char *place = extend(buffer, span_length(text));
    if (place) span_copy(place, span_length(text) + 1, text);
}

void text_print(text_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *place = extend(buffer, length);
    if (!place) return;
    va_start(arguments, format);
    vsnprintf(place, length + 1, format, arguments);
    va_end(arguments);
}

char *text_finish(text_buffer *buffer, am_error *error)
{
    text_append(buffer, span_of(""));
    if (!buffer->failed) return buffer->text;
    free(buffer->text);
    complain_no_memory(error);
    return NULL;
}
