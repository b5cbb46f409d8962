/* SECTION.KEY=VALUE. The shell has already dealt with quotes, so the value is taken as it is. */
#include "io/complaint.h"
#include "io/preset.h"
#include "io/preset_names.h"
#include "io/values.h"

typedef struct assignment_parts {
    span section, key, value;
} assignment_parts;

static bool split(const char *assignment, assignment_parts *parts)
{
    span whole = span_of(assignment);
    const char *equals = span_find(whole, "="), *dot = span_find(whole, ".");
    if (equals == whole.end || dot > equals) return false;
    parts->section = span_trim((span){whole.start, dot});
    parts->key = span_trim((span){dot + 1, equals});
    parts->value = (span){equals + 1, whole.end};
    return true;
}

int override_mode(const char *assignment)
{
    assignment_parts parts;
    return split(assignment, &parts) ? preset_find_mode(parts.section, NULL) : -1;
}

bool override_apply(const char *assignment, am_settings *settings, am_error *error)
{
    assignment_parts parts;
    if (!split(assignment, &parts))
        return am_fail(error, "expected SECTION.KEY=VALUE, such as fluid.viscosity=0.5");
    if (preset_is_mode_key(parts.section, parts.key))
        return am_fail(error, "choose the mode with --mode");
    const am_param *param =
        preset_find_param(am_settings_mode(settings), parts.section, parts.key, error);
    if (!param) return false;

    char value[PATH_SIZE];
    bool verbatim = param->type == AM_PARAM_TEXT || param->type == AM_PARAM_FILE;
    if (!span_copy(value, sizeof value, verbatim ? parts.value : span_trim(parts.value)))
        return am_fail(error, "too long; a value may have %d bytes", AM_VALUE_SIZE - 1);
    return value_set(settings, param, value, error);
}

bool overrides_add(overrides *list, const char *assignment, am_error *error)
{
    if (list->count == MAX_OVERRIDES)
        return am_fail(error, "too many settings; the limit is %d", MAX_OVERRIDES);
    int mode = override_mode(assignment);
    am_settings *trial = am_settings_create(mode < 0 ? 0 : mode);
    bool ok = trial ? override_apply(assignment, trial, error) : complain_no_memory(error);
    am_settings_destroy(trial);
    if (ok) list->items[list->count++] = assignment;
    return ok;
}

bool overrides_apply(const overrides *list, am_settings *settings, am_error *error)
{
    for (int i = 0; i < list->count; i++) {
        int mode = override_mode(list->items[i]);
        if (mode >= 0 && mode != am_settings_mode(settings)) continue;
        if (!override_apply(list->items[i], settings, error))
            return complain_about(error, list->items[i]);
    }
    return true;
}
