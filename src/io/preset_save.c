/* Putting a preset in a folder so that it stands alone: the files that it names are copied beside
 * it, and it calls them by their bare names. */
#include "io/complaint.h"
#include "io/picture.h"
#include "io/preset.h"
#include "io/preset_names.h"
#include "io/preset_syntax.h"
#include "io/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef bool file_copier(char copy[PATH_SIZE], const char *folder, const char *source,
                         am_error *error);

static bool copy_as_it_is(char copy[PATH_SIZE], const char *folder, const char *source,
                          am_error *error)
{
    return file_copy_into(copy, folder, source, source, error);
}

/* Brings one parameter's file into `folder`, and sets the parameter to the copy's name. */
static bool pack_file(am_settings *settings, const am_param *param, const char *folder,
                      file_copier *copy_file, am_error *error)
{
    const char *source = value_path(settings, param);
    if (!source) return true;
    char copy[PATH_SIZE], name[PATH_SIZE];
    if (!copy_file(copy, folder, source, error)) return false;
    const char *bare = path_name(copy);
    bool looks_built_in = !value_is_path(param, bare);
    return path_join(name, looks_built_in ? "." : "", bare, error) &&
           am_settings_set(settings, param, name, error);
}

static bool pack_files(am_settings *settings, const char *folder, file_copier *copy_file,
                       am_error *error)
{
    int mode = am_settings_mode(settings);
    for (int i = 0; i < am_param_count(mode); i++)
        if (!pack_file(settings, am_param_at(mode, i), folder, copy_file, error)) return false;
    return true;
}

/* Settings can hold what a file cannot, such as a value too long for a line. */
static bool reads_back(const char *text, const char *folder, const char *name, am_error *error)
{
    char path[PATH_SIZE];
    if (!path_join(path, folder, name, error)) return false;
    if (strlen(text) > PRESET_MAX_BYTES)
        return am_fail(error, "%s: not saved: the limit is %d KiB", name, PRESET_MAX_BYTES / 1024);
    am_settings *settings = preset_parse(text, strlen(text), path, error);
    bool readable = settings != NULL;
    am_settings_destroy(settings);
    return readable || complain_about(error, "not saved");
}

void preset_stem(char stem[PRESET_NAME_SIZE], const char *name)
{
    span typed = span_trim(span_of(name));
    if (path_has_extension(name, ".ini")) typed.end = path_extension(name);
    span_copy(stem, PRESET_NAME_SIZE, span_length(typed) ? typed : span_of("preset"));
    for (char *at = stem; *at; at++)
        if ((unsigned char)*at < ' ' || strchr("/\\:*?\"<>|", *at)) *at = '-';
    if (stem[0] == '.') stem[0] = '_';
}

bool preset_save(char path[PATH_SIZE], const am_settings *settings, const char *folder,
                 const char *name, am_error *error)
{
    char stem[PRESET_NAME_SIZE];
    preset_stem(stem, name);
    am_settings *packed = am_settings_clone(settings);
    if (!packed) return complain_no_memory(error);
    char *text =
        pack_files(packed, folder, picture_copy_clean, error) ? preset_format(packed, error) : NULL;
    bool ok = text && reads_back(text, folder, stem, error) &&
              file_write_new(path, folder, stem, ".ini", text, strlen(text), error);
    free(text);
    am_settings_destroy(packed);
    return ok;
}

/* A preset's text on its way to a copy in which only the paths differ. */
typedef struct rewriting {
    const am_settings *packed;
    span uncopied;
    text_buffer out;
} rewriting;

static bool rewrite_path(void *context, const preset_line *line, am_error *error)
{
    rewriting *rewrite = context;
    int mode = am_settings_mode(rewrite->packed);
    const am_param *param = preset_find_param(mode, line->section, line->key, NULL);
    const char *name = value_path(rewrite->packed, param);
    if (!name) return true;
    preset_value value;
    if (!preset_value_read(&value, line, param->type, error)) return false;
    text_append(&rewrite->out, (span){rewrite->uncopied.start, value.source.start});
    preset_value_write(&rewrite->out, name, param->type);
    if (value.source.end < line->tail.end && strchr(";#", *value.source.end))
        text_print(&rewrite->out, " "); /* a bare value must stand clear of its comment */
    rewrite->uncopied.start = value.source.end;
    return true;
}

static char *with_packed_paths(span text, const am_settings *packed, const char *source,
                               am_error *error)
{
    rewriting rewrite = {.packed = packed, .uncopied = text};
    if (!preset_walk(text, source, rewrite_path, &rewrite, error)) {
        free(rewrite.out.text);
        return NULL;
    }
    text_append(&rewrite.out, rewrite.uncopied);
    return text_finish(&rewrite.out, error);
}

/* The text for a copy of `source` in `folder`, into which its files are brought. */
static char *copied_text(const char *source, const char *folder, am_error *error)
{
    size_t size;
    char *text = file_read(source, PRESET_MAX_BYTES, &size, error), *copy = NULL;
    am_settings *settings = text ? preset_parse(text, size, source, error) : NULL;
    if (settings && pack_files(settings, folder, copy_as_it_is, error))
        copy = with_packed_paths((span){text, text + size}, settings, source, error);
    am_settings_destroy(settings);
    free(text);
    if (copy && reads_back(copy, folder, path_name(source), error)) return copy;
    free(copy);
    return NULL;
}

bool preset_import(char path[PATH_SIZE], const char *source, const char *folder, const char *name,
                   am_error *error)
{
    if (path_join(path, folder, path_name(source), NULL) && file_same(path, source)) return true;
    char stem[PRESET_NAME_SIZE], file[sizeof stem + 4];
    preset_stem(stem, name);
    snprintf(file, sizeof file, "%s.ini", stem);
    char *text = copied_text(source, folder, error);
    bool ok = text && file_write_once(path, folder, file, text, strlen(text), error);
    free(text);
    return ok;
}

bool preset_renew_import(const char *copy, const char *source, am_error *error)
{
    char folder[PATH_SIZE];
    path_folder(folder, copy);
    char *text = copied_text(source, folder, error);
    bool ok = text && file_write(copy, text, strlen(text), error);
    free(text);
    return ok;
}
