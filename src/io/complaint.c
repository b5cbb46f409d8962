#include "io/complaint.h"

#include "amalgam/settings.h"

#include <stdio.h>
#include <string.h>

enum { MAX_PLACE = 500 }; /* bytes of a path to show, so that the cause is never crowded out */

static const char *shortened(const char *path)
{
    size_t length = strlen(path);
    return length > MAX_PLACE ? path + length - MAX_PLACE : path;
}

bool complain_about(am_error *error, const char *where)
{
    if (!error) return false;
    am_error cause = *error;
    return am_fail(error, "%s: %s", shortened(where), cause.message);
}

bool complain_at_line(am_error *error, const char *path, int line)
{
    if (!error) return false;
    am_error cause = *error;
    return am_fail(error, "%s:%d: %s", shortened(path), line, cause.message);
}

bool complain_unknown(am_error *error, const char *what, span typed, const char *const *known)
{
    char name[64];
    span_copy(name, sizeof name, typed);
    const char *near = am_suggest(name, known);
    if (near) return am_fail(error, "no %s named \"%s\"; did you mean %s?", what, name, near);

    char list[600] = "";
    for (size_t i = 0, used = 0; known[i] && used < sizeof list; i++)
        used += snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", known[i]);
    return am_fail(error, "no %s named \"%s\"; choose from %s", what, name, list);
}

int complain_unless_among(am_error *error, const char *what, span typed, const char *const *known)
{
    for (int i = 0; known[i]; i++)
        if (span_is(typed, known[i])) return i;
    complain_unknown(error, what, typed, known);
    return -1;
}

bool complain_not_utf8(am_error *error)
{
    return am_fail(error, "not UTF-8 text; save it as UTF-8");
}

bool complain_no_memory(am_error *error)
{
    return am_fail(error, "out of memory");
}
