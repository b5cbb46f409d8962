#include "io/values.h"

#include "io/file.h"
#include "io/span.h"

#include <string.h>

bool value_is(const am_settings *settings, const am_param *param, const char *spelling)
{
    return strcmp(am_settings_text(settings, param), spelling) == 0;
}

bool values_differ(const am_settings *a, const am_settings *b, const am_param *param)
{
    if (param) return !value_is(a, param, am_settings_text(b, param));
    int mode = am_settings_mode(a);
    for (int i = 0; i < am_param_count(mode); i++)
        if (values_differ(a, b, am_param_at(mode, i))) return true;
    return false;
}

bool value_is_path(const am_param *param, const char *text)
{
    if (param->type != AM_PARAM_FILE || !*text) return false;
    for (const char *const *choice = param->choices; choice && *choice; choice++)
        if (span_is(span_of(text), *choice)) return false;
    return true;
}

const char *value_path(const am_settings *settings, const am_param *param)
{
    const char *text = param ? am_settings_text(settings, param) : NULL;
    return text && value_is_path(param, text) ? text : NULL;
}

bool value_is_content(const am_settings *settings, const am_param *param)
{
    bool is_word = param == am_param_find(am_settings_mode(settings), "mercury", "text", NULL);
    return is_word ? !value_is(settings, param, "") : value_path(settings, param) != NULL;
}

bool value_set(am_settings *settings, const am_param *param, const char *text, am_error *error)
{
    if (!value_is_path(param, text)) return am_settings_set(settings, param, text, error);
    char path[PATH_SIZE];
    return path_absolute(path, text, error) && am_settings_set(settings, param, path, error);
}
