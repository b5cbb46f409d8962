/* Reading a stroke file. Each pointer's events must be in order of time, but one pointer's whole
 * gesture may be listed before another's. */
#include "io/complaint.h"
#include "io/file.h"
#include "io/strokes_script.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { MAX_BYTES = 256 << 20, MAX_SECONDS = 1000000 };

/* ---- Lines -----------------------------------------------------------------------------------*/

static bool read_number(span word, const char *name, double maximum, double *number,
                        am_error *error)
{
    if (span_number(word, number) && *number >= 0 && *number <= maximum) return true;
    char typed[40];
    span_copy(typed, sizeof typed, word);
    return am_fail(error, "%s is a number from 0 to %.0f, not \"%s\"", name, maximum, typed);
}

static bool read_action(span word, am_touch_action *action, am_error *error)
{
    static const char *const names[] = {
        [AM_TOUCH_DOWN] = "down",
        [AM_TOUCH_RIGHT] = "right",
        [AM_TOUCH_MOVE] = "move",
        [AM_TOUCH_UP] = "up",
        NULL,
    };
    int index = complain_unless_among(error, "action", word, names);
    if (index >= 0) *action = index;
    return index >= 0;
}

static bool read_event(span text, stroke_event *event, am_error *error)
{
    if (!span_is_text(text)) return complain_not_utf8(error);
    span words[6];
    for (int i = 0; i < 6; i++)
        words[i] = span_take_word(&text);
    if (!span_length(words[4]) || span_length(words[5]))
        return am_fail(error,
                       "expected SECONDS POINTER down|right|move|up X Y, with spaces between");

    double pointer, x, y;
    if (!read_number(words[0], "SECONDS", MAX_SECONDS, &event->time, error) ||
        !read_number(words[1], "POINTER", INT_MAX, &pointer, error) ||
        !read_action(words[2], &event->action, error) ||
        !read_number(words[3], "X", 1, &x, error) || !read_number(words[4], "Y", 1, &y, error))
        return false;
    event->pointer = (int)pointer;
    event->x = (float)x;
    event->y = (float)y;
    return pointer == floor(pointer) || am_fail(error, "POINTER is a whole number");
}

/* The next line that holds an event, without its comment; empty at the end. */
static span take_event_line(span *rest, int *line)
{
    while (span_length(*rest)) {
        span text = span_take_line(rest);
        ++*line;
        text.end = span_find(text, "#");
        span_take_blanks(&text);
        if (span_length(text)) return text;
    }
    return *rest;
}

/* Counts first, so that a file past the limit is refused before any work is done. */
static bool read_events(strokes *script, span text, int *line, am_error *error)
{
    for (span rest = text; span_length(take_event_line(&rest, line));)
        if (++script->count > STROKES_MAX_EVENTS)
            return am_fail(error, "too many events; the limit is 1,000,000");
    script->events = calloc(script->count + 1, sizeof *script->events);
    if (!script->events) return complain_no_memory(error);

    *line = 0;
    for (int i = 0; i < script->count; i++) {
        if (!read_event(take_event_line(&text, line), &script->events[i], error)) return false;
        script->events[i].line = *line;
    }
    return true;
}

/* ---- Order -----------------------------------------------------------------------------------*/

static int by_pointer(const void *a, const void *b)
{
    const stroke_event *first = a, *second = b;
    int order = first->pointer - second->pointer;
    return order ? order : first->line - second->line;
}

static int by_time(const void *a, const void *b)
{
    const stroke_event *first = a, *second = b;
    int order = (first->time > second->time) - (first->time < second->time);
    return order ? order : first->line - second->line;
}

static bool sort_events(strokes *script, int *line, am_error *error)
{
    stroke_event *events = script->events;
    qsort(events, script->count, sizeof *events, by_pointer);
    for (int i = 1; i < script->count; i++) {
        const stroke_event *before = &events[i - 1];
        *line = events[i].line;
        if (events[i].pointer == before->pointer && events[i].time < before->time)
            return am_fail(error, "time runs backwards: pointer %d was already at %g s on line %d",
                           before->pointer, before->time, before->line);
    }
    qsort(events, script->count, sizeof *events, by_time);
    return true;
}

/* A pointer holds a seat from its first event until it goes up. */
typedef struct seat {
    int pointer;
    stroke_event *latest; /* NULL if the seat is free */
} seat;

static int find_seat(const seat seats[AM_MAX_POINTERS], int pointer)
{
    int vacant = -1;
    for (int i = AM_MAX_POINTERS - 1; i >= 0; i--) {
        if (seats[i].latest && seats[i].pointer == pointer) return i;
        if (!seats[i].latest) vacant = i;
    }
    return vacant;
}

static bool link_events(strokes *script, int *line, am_error *error)
{
    seat seats[AM_MAX_POINTERS] = {0};
    for (int i = 0; i < script->count; i++) {
        stroke_event *event = &script->events[i];
        int place = find_seat(seats, event->pointer);
        *line = event->line;
        if (place < 0)
            return am_fail(error, "too many pointers at once; the limit is %d", AM_MAX_POINTERS);
        if (seats[place].latest) seats[place].latest->next = i;
        seats[place] = (seat){event->pointer, event->action == AM_TOUCH_UP ? NULL : event};
        event->pointer = place;
        event->next = -1;
    }
    return true;
}

strokes *strokes_parse(const char *text, size_t size, const char *path, am_error *error)
{
    strokes *script = calloc(1, sizeof *script);
    if (!script) {
        complain_no_memory(error);
        return NULL;
    }
    int line = 0;
    if (read_events(script, (span){text, text + size}, &line, error) &&
        sort_events(script, &line, error) && link_events(script, &line, error))
        return script;
    complain_at_line(error, path, line);
    strokes_destroy(script);
    return NULL;
}

strokes *strokes_read(const char *path, am_error *error)
{
    size_t size;
    char *text = file_read(path, MAX_BYTES, &size, error);
    strokes *script = text ? strokes_parse(text, size, path, error) : NULL;
    free(text);
    return script;
}

void strokes_destroy(strokes *script)
{
    if (script) free(script->events);
    free(script);
}
