#include "io/preset_names.h"

#include "io/complaint.h"

#include <string.h>

enum { MAX_NAMES = 64 };

/* Appends to a NULL-terminated list, unless the name was the last one added. */
static void add_name(const char *names[MAX_NAMES + 1], const char *name)
{
    int count = 0;
    while (names[count])
        count++;
    if (count < MAX_NAMES && (count == 0 || strcmp(names[count - 1], name) != 0))
        names[count] = name;
}

static void add_modes(const char *names[MAX_NAMES + 1])
{
    for (int mode = 0; mode < am_mode_count(); mode++)
        add_name(names, am_mode_name(mode));
}

int preset_find_mode(span name, am_error *error)
{
    const char *known[MAX_NAMES + 1] = {0};
    add_modes(known);
    return complain_unless_among(error, "mode", name, known);
}

bool preset_check_section(int mode, span section, am_error *error)
{
    const char *known[MAX_NAMES + 1] = {0};
    add_modes(known);
    for (int i = 0; i < am_param_count(mode); i++) {
        const char *name = am_param_at(mode, i)->section;
        if (span_is(section, name)) return true;
        if (am_mode_find(name) < 0) add_name(known, name);
    }
    int other = preset_find_mode(section, NULL);
    if (other < 0) return complain_unknown(error, "section", section, known);
    return am_fail(error, "[%s] belongs to another mode; the mode here is %s, so use [%s]",
                   am_mode_name(other), am_mode_name(mode), am_mode_name(mode));
}

const am_param *preset_find_param(int mode, span section, span key, am_error *error)
{
    if (!preset_check_section(mode, section, error)) return NULL;
    char section_name[64], key_name[64];
    span_copy(section_name, sizeof section_name, section);
    span_copy(key_name, sizeof key_name, key);
    return am_param_find(mode, section_name, key_name, error);
}

bool preset_is_mode_key(span section, span key)
{
    return span_is(section, "preset") && span_is(key, "mode");
}
