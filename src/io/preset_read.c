/* Reading a preset takes two passes: one finds the mode, wherever it is named, and the next sets
 * that mode's parameters. The settings are new, so a bad file never half-applies. */
#include "io/complaint.h"
#include "io/file_system.h"
#include "io/folders.h"
#include "io/preset.h"
#include "io/preset_names.h"
#include "io/preset_syntax.h"
#include "io/values.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct reading {
    const char *path;
    int mode, mode_line;
    am_settings *settings;
    int *lines; /* where each of the mode's parameters was set */
} reading;

static bool claim_line(int *claimed, const char *key, const preset_line *line, am_error *error)
{
    if (*claimed) return am_fail(error, "%s is already set on line %d", key, *claimed);
    *claimed = line->number;
    return true;
}

static bool read_mode(void *context, const preset_line *line, am_error *error)
{
    static const char *const mode_key[] = {"mode", NULL};
    reading *read = context;
    if (!span_length(line->key)) return true;
    if (!span_length(line->section))
        return am_fail(error, "this key is in no section; a preset begins with [preset]");

    /* A slip in either name would otherwise be reported only as a missing mode. */
    if (span_is(line->key, "mode") && !span_is(line->section, "preset"))
        return am_fail(error, "mode belongs under [preset], not [%.*s]",
                       (int)span_length(line->section), line->section.start);
    if (!span_is(line->section, "preset")) return true;
    if (!span_is(line->key, "mode")) {
        char key[64];
        span_copy(key, sizeof key, line->key);
        return !am_suggest(key, mode_key) || complain_unknown(error, "key", line->key, mode_key);
    }

    preset_value value;
    if (!claim_line(&read->mode_line, "mode", line, error) ||
        !preset_value_read(&value, line, AM_PARAM_CHOICE, error))
        return false;
    read->mode = preset_find_mode(span_of(value.text), error);
    return read->mode >= 0;
}

static bool find_named_file(char path[PATH_SIZE], const char *preset_path, const char *name,
                            am_error *error)
{
    /* Windows would open such a path over the network. */
    if (strspn(name, "/\\") > 1 || strncmp(name, "\\??", 3) == 0)
        return am_fail(error, "a preset may not name a file on the network: %s", name);
    if (strncmp(name, "~/", 2) == 0) return folder_in_home(path, name + 2, error);
    char folder[PATH_SIZE], joined[PATH_SIZE];
    path_folder(folder, preset_path);
    return path_join(joined, folder, name, error) && path_absolute(path, joined, error);
}

static bool set_file(const reading *read, const am_param *param, const char *name, am_error *error)
{
    char path[PATH_SIZE];
    if (!find_named_file(path, read->path, name, error)) return false;
    file_facts facts;
    if (!system_describe(path, &facts)) {
        if (param->choices && !strpbrk(name, "./\\"))
            return complain_unknown(error, "file or built-in", span_of(name), param->choices);
        return am_fail(error, "cannot find %s: %s", path, strerror(errno));
    }
    if (!facts.regular) return am_fail(error, "%s is a folder or a device, not a file", path);
    return am_settings_set(read->settings, param, path, error);
}

static bool read_setting(void *context, const preset_line *line, am_error *error)
{
    reading *read = context;
    if (!span_length(line->key)) return preset_check_section(read->mode, line->section, error);
    if (preset_is_mode_key(line->section, line->key)) return true;

    const am_param *param = preset_find_param(read->mode, line->section, line->key, error);
    if (!param) return false;
    int index = 0;
    while (am_param_at(read->mode, index) != param)
        index++;
    preset_value value;
    if (!claim_line(&read->lines[index], param->key, line, error) ||
        !preset_value_read(&value, line, param->type, error))
        return false;
    if (value_is_path(param, value.text)) return set_file(read, param, value.text, error);
    return am_settings_set(read->settings, param, value.text, error);
}

static bool find_mode(reading *read, span text, am_error *error)
{
    if (!preset_walk(text, read->path, read_mode, read, error)) return false;
    if (read->mode >= 0) return true;
    am_fail(error, "no mode is named; begin with [preset] and a line such as mode = %s",
            am_mode_name(0));
    return complain_at_line(error, read->path, 1);
}

am_settings *preset_parse(const char *text, size_t size, const char *path, am_error *error)
{
    span whole = {text, text + size};
    reading read = {.path = path, .mode = -1};
    if (!find_mode(&read, whole, error)) return NULL;

    read.settings = am_settings_create(read.mode);
    read.lines = calloc(am_param_count(read.mode), sizeof *read.lines);
    bool ok = read.settings && read.lines ? preset_walk(whole, path, read_setting, &read, error)
                                          : complain_no_memory(error);
    free(read.lines);
    if (ok) return read.settings;
    am_settings_destroy(read.settings);
    return NULL;
}

am_settings *preset_read(const char *path, am_error *error)
{
    size_t size;
    char *text = file_read(path, PRESET_MAX_BYTES, &size, error);
    am_settings *settings = text ? preset_parse(text, size, path, error) : NULL;
    free(text);
    return settings;
}

int preset_peek_mode(const char *path)
{
    size_t size;
    char *text = file_read(path, PRESET_MAX_BYTES, &size, NULL);
    reading read = {.path = path, .mode = -1};
    if (text) find_mode(&read, (span){text, text + size}, NULL);
    free(text);
    return read.mode;
}
