/* Values: quoted or bare, and told apart from the comment that may follow. */
#include "io/complaint.h"
#include "io/preset.h"
#include "io/preset_syntax.h"

#include <ctype.h>
#include <string.h>

typedef struct quotes {
    const char *open, *close;
} quotes;

/* Word processors curl the quotes that are typed into them. */
static const quotes quote_styles[] = {
    {"\"", "\""}, {"'", "'"}, {"\u201c", "\u201d"}, {"\u2018", "\u2019"}, {"\u201e", "\u201c"}, {0},
};

static const quotes *take_opening_quote(span *rest)
{
    for (const quotes *style = quote_styles; style->open; style++)
        if (span_take(rest, style->open)) return style;
    return NULL;
}

static bool is_free_text(am_param_type type)
{
    return type == AM_PARAM_TEXT || type == AM_PARAM_FILE;
}

static bool holds_colors(am_param_type type)
{
    return type == AM_PARAM_COLOR || type == AM_PARAM_PALETTE || type == AM_PARAM_BANDS;
}

/* Does the # at the start of `rest` belong to the value? Among colours a near miss does too, so
 * that a slip of the finger is reported and does not turn the rest of a list into a comment. */
static bool spells_color(span rest, am_param_type type, bool first)
{
    int length = 0, hex = 0, digits = 0;
    for (rest.start++; rest.start < rest.end && isalnum((unsigned char)*rest.start); rest.start++) {
        length++;
        hex += isxdigit((unsigned char)*rest.start) != 0;
        digits += isdigit((unsigned char)*rest.start) != 0;
    }
    if (is_free_text(type)) return hex == length && (length == 3 || length == 6);
    if (!holds_colors(type) || length == 0) return false;
    bool near_miss = length >= 2 && (hex == length || (digits && hex >= length - 2 && length > 4));
    return first || near_miss || (length == 6 && hex == 5);
}

/* In free text, "C#" and "#1" could be meant either way. */
static bool is_ambiguous(span before, span comment)
{
    if (span_length(before)) return span_trim(before).end == before.end;
    return span_take(&comment, "#") && span_length(comment) && !span_take_blanks(&comment);
}

static bool find_bare(span tail, am_param_type type, span *source, am_error *error)
{
    span comment = {span_find(tail, ";#"), tail.end};
    while (span_length(comment) && *comment.start == '#' &&
           spells_color(comment, type, comment.start == tail.start))
        comment.start = span_find((span){comment.start + 1, tail.end}, ";#");

    span before = {tail.start, comment.start};
    *source = span_trim(before);
    if (span_length(comment) && is_free_text(type) && is_ambiguous(before, comment))
        return am_fail(error,
                       "is this %c text or a comment? Put text in quotes, or spaces around the %c",
                       *comment.start, *comment.start);
    return true;
}

/* Copies a value whose opening quote has been taken. Within it, a doubled quote stands for one. */
static bool read_quoted(preset_value *value, span rest, const char *close, am_error *error)
{
    size_t length = 0;
    for (;;) {
        span character = {rest.start, rest.start + 1};
        if (!span_length(rest)) return am_fail(error, "the value lacks its closing %s", close);
        if (length > PRESET_MAX_LINE) return preset_line_too_long(error);
        if (span_take(&rest, close)) {
            character.end = rest.start;
            if (!span_take(&rest, close)) break;
        } else {
            rest.start++;
        }
        span_copy(value->text + length, sizeof value->text - length, character);
        length += span_length(character);
    }
    value->text[length] = '\0';
    value->source.end = rest.start;
    span_take_blanks(&rest);
    return span_find(rest, ";#") == rest.start ||
           am_fail(error, "only a comment may follow the closing %s", close);
}

/* Numbers and lists are the same whichever blanks stand around and between their words. */
static void tidy_blanks(char text[AM_VALUE_SIZE])
{
    span rest = span_of(text), word;
    size_t length = 0;
    while (span_length(word = span_take_word(&rest))) {
        if (length) text[length++] = ' ';
        memmove(text + length, word.start, span_length(word));
        length += span_length(word);
    }
    text[length] = '\0';
}

bool preset_value_read(preset_value *value, const preset_line *line, am_param_type type,
                       am_error *error)
{
    span rest = value->source = line->tail;
    const quotes *style = take_opening_quote(&rest);
    if (style) {
        if (!read_quoted(value, rest, style->close, error)) return false;
    } else {
        if (!find_bare(line->tail, type, &value->source, error)) return false;
        span_copy(value->text, sizeof value->text, value->source);
    }
    span assignment = span_trim((span){line->start, value->source.end});
    if (span_length(assignment) > PRESET_MAX_LINE) return preset_line_too_long(error);
    if (!span_is_text(assignment)) return complain_not_utf8(error);
    if (!is_free_text(type)) tidy_blanks(value->text);
    return true;
}

void preset_value_write(text_buffer *out, const char *text, am_param_type type)
{
    span rest = span_of(text), probe = rest;
    bool fragile = span_find(rest, ";#") < rest.end || take_opening_quote(&probe) ||
                   span_length(span_trim(rest)) < span_length(rest);
    if (*text && !(is_free_text(type) && fragile)) {
        text_append(out, rest);
        return;
    }
    text_print(out, "\"");
    for (; *text; text++)
        text_print(out, "%c%s", *text, *text == '"' ? "\"" : "");
    text_print(out, "\"");
}
