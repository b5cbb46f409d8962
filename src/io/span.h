/* A stretch of someone else's text, and the small steps that parsers take over it. */
#ifndef AMALGAM_IO_SPAN_H
#define AMALGAM_IO_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct span {
    const char *start, *end;
} span;

span span_of(const char *string);
size_t span_length(span text);
/* Equal to `word`, in any letter case? */
bool span_is(span text, const char *word);
/* The first of these ASCII characters; or the end. */
const char *span_find(span text, const char *characters);
/* Copies and terminates. False if the text had to be cut, which is done between characters. */
bool span_copy(char *string, size_t size, span text);
/* Is this byte of UTF-8 any but the first of its character? */
static inline bool span_continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}
/* Well-formed UTF-8 with no control characters but tabs? */
bool span_is_text(span text);

/* Blanks are spaces, tabs, and the no-break and zero-width spaces that come with pasted text. */
span span_trim(span text);

/* Each of these moves `rest` past what it takes. */
bool span_take(span *rest, const char *prefix);
bool span_take_blanks(span *rest);
span span_take_word(span *rest);          /* the next run without blanks; empty at the end */
span span_take_line(span *rest);          /* ended by LF, CRLF or CR, which is left out */
uint32_t span_take_character(span *rest); /* a code point; 0 if it is malformed */

/* A finite decimal number, with a point or a comma, and nothing else. */
bool span_number(span text, double *number);

#endif
