/* Settings as a preset that teaches itself: each key has its help and its range beside it. */
#include "io/preset.h"
#include "io/preset_syntax.h"

#include <stdio.h>
#include <string.h>

enum { COMMENT_COLUMN = 30 };

/* What a parameter accepts besides its choices. */
static void describe_values(char range[AM_VALUE_SIZE], const am_param *param)
{
    const char *words = "";
    switch (param->type) {
    case AM_PARAM_NUMBER:
    case AM_PARAM_INTEGER:
        snprintf(range, AM_VALUE_SIZE, "%g to %g", param->minimum, param->maximum);
        return;
    case AM_PARAM_TEXT:
        snprintf(range, AM_VALUE_SIZE, "up to %g characters", param->maximum);
        return;
    case AM_PARAM_SWITCH: words = param->choices ? "" : "on, off"; break;
    case AM_PARAM_CHOICE: break;
    case AM_PARAM_COLOR: words = "a colour"; break;
    case AM_PARAM_PALETTE: words = "colours"; break;
    case AM_PARAM_BANDS: words = "colours with stops between"; break;
    case AM_PARAM_FILE: words = "a file"; break;
    }
    snprintf(range, AM_VALUE_SIZE, "%s", words);
}

void preset_describe_range(char range[AM_VALUE_SIZE], const am_param *param)
{
    describe_values(range, param);
    for (const char *const *choice = param->choices; choice && *choice; choice++) {
        size_t used = strlen(range);
        snprintf(range + used, AM_VALUE_SIZE - used, "%s%s", used ? ", " : "", *choice);
    }
}

static void write_setting(text_buffer *out, const am_settings *settings, const am_param *param)
{
    size_t line_start = out->length;
    text_print(out, "%s = ", param->key);
    preset_value_write(out, am_settings_text(settings, param), param->type);

    char range[AM_VALUE_SIZE];
    preset_describe_range(range, param);
    int padding = COMMENT_COLUMN - (int)(out->length - line_start);
    text_print(out, "%*s; %s (%s%s%s)\n", padding < 2 ? 2 : padding, "", param->help, range,
               param->unit ? "; " : "", param->unit ? param->unit : "");
}

static void write_section(text_buffer *out, const am_settings *settings, const char *section)
{
    int mode = am_settings_mode(settings);
    for (int i = 0; i < am_param_count(mode); i++)
        if (strcmp(am_param_at(mode, i)->section, section) == 0)
            write_setting(out, settings, am_param_at(mode, i));
}

char *preset_format(const am_settings *settings, am_error *error)
{
    int mode = am_settings_mode(settings);
    text_buffer out = {0};
    text_print(&out, "[preset]\nmode = %s\n", am_mode_name(mode));
    const char *previous = "preset";
    write_section(&out, settings, previous);
    for (int i = 0; i < am_param_count(mode); i++) {
        const char *section = am_param_at(mode, i)->section;
        if (strcmp(section, previous) == 0 || strcmp(section, "preset") == 0) continue;
        text_print(&out, "\n[%s]\n", section);
        write_section(&out, settings, section);
        previous = section;
    }
    return text_finish(&out, error);
}
