#include "io/span.h"

#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static const char *const blanks[] = {
    " ", "\t", "\u00a0", "\u2009", "\u200b", "\u202f", "\u3000", "\ufeff" /* also a BOM */, NULL,
};

span span_of(const char *string)
{
    return (span){string, string + strlen(string)};
}

size_t span_length(span text)
{
    return (size_t)(text.end - text.start);
}

bool span_is(span text, const char *word)
{
    for (; text.start < text.end && *word; text.start++, word++)
        if (tolower((unsigned char)*text.start) != tolower((unsigned char)*word)) return false;
    return text.start == text.end && !*word;
}

const char *span_find(span text, const char *characters)
{
    for (; text.start < text.end; text.start++)
        for (const char *wanted = characters; *wanted; wanted++)
            if (*text.start == *wanted) return text.start;
    return text.end;
}

bool span_copy(char *string, size_t size, span text)
{
    size_t length = span_length(text);
    bool fits = length < size;
    if (!fits)
        for (length = size - 1; length > 0 && span_continues_character(text.start[length]);)
            length--;
    memmove(string, text.start, length);
    string[length] = '\0';
    return fits;
}

uint32_t span_take_character(span *rest)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t code = (unsigned char)*rest->start++;
    if (code < 0x80) return code;
    if (code < 0xc0 || code >= 0xf8) return 0;
    int extra = 1 + (code >= 0xe0) + (code >= 0xf0);
    code &= 0x3fu >> extra;
    for (int i = 0; i < extra; i++) {
        if (rest->start == rest->end || !span_continues_character(*rest->start)) return 0;
        code = code << 6 | (*rest->start++ & 0x3f);
    }
    bool surrogate = code >= 0xd800 && code < 0xe000;
    return code < least[extra] || code > 0x10ffff || surrogate ? 0 : code;
}

bool span_is_text(span text)
{
    while (text.start < text.end) {
        uint32_t code = span_take_character(&text);
        if ((code < ' ' && code != '\t') || (code >= 0x7f && code < 0xa0)) return false;
    }
    return true;
}

bool span_take(span *rest, const char *prefix)
{
    const char *at = rest->start;
    while (*prefix)
        if (at == rest->end || *at++ != *prefix++) return false;
    rest->start = at;
    return true;
}

static bool take_blank(span *rest)
{
    if (rest->start < rest->end && isgraph((unsigned char)*rest->start)) return false;
    for (const char *const *blank = blanks; *blank; blank++)
        if (span_take(rest, *blank)) return true;
    return false;
}

bool span_take_blanks(span *rest)
{
    const char *start = rest->start;
    while (take_blank(rest)) {
    }
    return rest->start > start;
}

span span_take_word(span *rest)
{
    span_take_blanks(rest);
    span word = {rest->start, rest->start};
    while (rest->start < rest->end && !take_blank(rest))
        word.end = ++rest->start;
    return word;
}

span span_trim(span text)
{
    span trimmed = span_take_word(&text), word;
    while (span_length(word = span_take_word(&text)))
        trimmed.end = word.end;
    return trimmed;
}

span span_take_line(span *rest)
{
    span line = {rest->start, span_find(*rest, "\r\n")};
    rest->start = line.end;
    span_take(rest, "\r");
    span_take(rest, "\n");
    return line;
}

bool span_number(span text, double *number)
{
    char digits[64], *end;
    if (!span_copy(digits, sizeof digits, text)) return false;
    if (strspn(digits, "0123456789+-.,eE") != span_length(text)) return false;
    char *comma = strchr(digits, ',');
    if (comma) *comma = '.';
    *number = strtod(digits, &end);
    return end > digits && !*end && isfinite(*number);
}
