/* A picture, font or word turns out to be unusable only after the preset that names it has been
 * read. This goes back to find the line. */
#include "io/complaint.h"
#include "io/preset.h"
#include "io/preset_names.h"
#include "io/preset_syntax.h"
#include "io/values.h"

#include <stdlib.h>
#include <string.h>

typedef struct search {
    const am_settings *settings;
    const char *message;
    int line;
} search;

static bool note_line(void *context, const preset_line *line, am_error *error)
{
    (void)error;
    search *found = context;
    const am_param *param =
        preset_find_param(am_settings_mode(found->settings), line->section, line->key, NULL);
    const char *file = value_path(found->settings, param);
    if (file && strstr(found->message, file)) found->line = line->number;
    /* If no file is at fault, the word is. */
    if (param && !found->line && strcmp(param->key, "text") == 0) found->line = line->number;
    return true;
}

bool preset_blame(const char *path, const am_settings *settings, am_error *error)
{
    if (!error) return false;
    search found = {settings, error->message, 0};
    size_t size;
    char *text = file_read(path, PRESET_MAX_BYTES, &size, NULL);
    if (text) preset_walk((span){text, text + size}, path, note_line, &found, NULL);
    free(text);
    return found.line ? complain_at_line(error, path, found.line) : complain_about(error, path);
}
