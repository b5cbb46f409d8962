/* Headings and keys, by way of inih.
 *
 * Left to itself inih joins indented lines, splits long ones and cuts quoted text at a semicolon.
 * So it is fed each line without indentation and only as far as the equals sign, with an empty
 * assignment after every heading so that empty sections are seen too. */
#include "io/complaint.h"
#include "io/preset.h"
#include "io/preset_syntax.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

typedef struct walker {
    span rest;
    preset_line line;
    bool after_heading;
    preset_visitor *visit;
    void *context;
    int first_bad_line;
    am_error first_mistake;
} walker;

static void note_mistake(walker *walk, const am_error *mistake)
{
    if (walk->first_bad_line) return;
    walk->first_bad_line = walk->line.number;
    walk->first_mistake = *mistake;
}

static bool is_blank_or_comment(span text)
{
    span_take_blanks(&text);
    return span_find(text, ";#") == text.start;
}

/* The part of a line that inih gets: "[section]" or "key =". */
static bool find_head(span text, span *head, am_error *error)
{
    bool heading = *text.start == '[';
    const char *mark = span_find(text, heading ? "];#" : "=:;#");
    if (!span_is_text((span){text.start, mark})) return complain_not_utf8(error);
    if (is_blank_or_comment((span){mark, text.end}))
        return am_fail(error, heading ? "the section name lacks its ]"
                                      : "expected KEY = VALUE, a [section], or a comment after ;");
    *head = (span){text.start, mark + 1};
    if (mark == text.start) return am_fail(error, "a key is missing before %c", *mark);
    if (span_length(*head) > PRESET_MAX_LINE) return preset_line_too_long(error);
    if (heading && !is_blank_or_comment((span){head->end, text.end}))
        return am_fail(error, "only a comment may follow a section's name; start a new line");
    return true;
}

/* In the manner of fgets. */
static char *feed_line(char *buffer, int size, void *stream)
{
    walker *walk = stream;
    if (walk->after_heading) {
        walk->after_heading = false;
        snprintf(buffer, size, "=");
        return buffer;
    }
    while (span_length(walk->rest)) {
        span text = span_take_line(&walk->rest), head = {0};
        walk->line.number++;
        span_take_blanks(&text);
        am_error mistake;
        if (memchr(text.start, '\0', span_length(text))) {
            complain_not_utf8(&mistake);
        } else if (is_blank_or_comment(text)) {
            continue;
        } else if (find_head(text, &head, &mistake)) {
            walk->line.start = text.start;
            walk->line.tail = (span){head.end, text.end};
            span_take_blanks(&walk->line.tail);
            walk->after_heading = *text.start == '[';
            span_copy(buffer, size, head);
            return buffer;
        }
        note_mistake(walk, &mistake);
    }
    return NULL;
}

static int take_line(void *user, const char *section, const char *key, const char *value)
{
    (void)value;
    walker *walk = user;
    walk->line.section = span_trim(span_of(section));
    walk->line.key = span_trim(span_of(key));
    am_error mistake;
    if (!walk->visit(walk->context, &walk->line, &mistake)) note_mistake(walk, &mistake);
    return 1;
}

bool preset_line_too_long(am_error *error)
{
    return am_fail(error, "too long; a line may have %d bytes, not counting its comment",
                   PRESET_MAX_LINE);
}

bool preset_walk(span text, const char *path, preset_visitor *visit, void *context, am_error *error)
{
    walker walk = {.rest = text, .visit = visit, .context = context};
    if (ini_parse_stream(feed_line, &walk, take_line, &walk) < 0) return complain_no_memory(error);
    if (!walk.first_bad_line) return true;
    if (error) *error = walk.first_mistake;
    return complain_at_line(error, path, walk.first_bad_line);
}
