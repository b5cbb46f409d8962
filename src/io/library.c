#include "io/library.h"

#include "io/complaint.h"
#include "io/file_system.h"
#include "io/folders.h"
#include "io/preset.h"

#include <SDL.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Going through the folders ---------------------------------------------------------------*/

typedef bool file_visitor(library *presets, const char *path, bool shipped);

/* Hidden files are editors' drafts and locks. */
static bool visit_folder(library *presets, folder_kind kind, file_visitor *visit)
{
    char folder[PATH_SIZE], path[PATH_SIZE];
    DIR *listing = folder_find(folder, kind, NULL) ? opendir(folder) : NULL;
    if (!listing) return true;
    bool ok = true;
    for (const struct dirent *item; ok && (item = readdir(listing));) {
        file_facts facts;
        if (item->d_name[0] != '.' && path_has_extension(item->d_name, ".ini") &&
            path_join(path, folder, item->d_name, NULL) && system_describe(path, &facts) &&
            facts.regular)
            ok = visit(presets, path, kind == FOLDER_SHIPPED_PRESETS);
    }
    closedir(listing);
    return ok;
}

static bool visit_files(library *presets, file_visitor *visit)
{
    return visit_folder(presets, FOLDER_USER_PRESETS, visit) &&
           visit_folder(presets, FOLDER_SHIPPED_PRESETS, visit);
}

/* A sum, so that the order of the listing does not matter. The name counts, for renames. */
static bool add_stamp(library *presets, const char *path, bool shipped)
{
    uint64_t stamp = file_stamp(path) + shipped;
    for (; *path; path++)
        stamp = stamp * 31 + (unsigned char)*path;
    presets->stamp += stamp;
    return true;
}

bool library_is_stale(const library *presets)
{
    library now = {0};
    visit_files(&now, add_stamp);
    return now.stamp != presets->stamp;
}

/* ---- Making the list -------------------------------------------------------------------------*/

static void describe_file(library_entry *entry, const char *path)
{
    *entry = (library_entry){0};
    path_stem(entry->name, sizeof entry->name, path);
    span_copy(entry->path, sizeof entry->path, span_of(path));
    am_error mistake;
    am_settings *settings = preset_read(path, &mistake);
    entry->broken = !settings;
    entry->mode = settings ? am_settings_mode(settings) : preset_peek_mode(path);
    const char *description =
        settings
            ? am_settings_text(settings, am_param_find(entry->mode, "preset", "description", NULL))
            : mistake.message;
    span_copy(entry->description, sizeof entry->description, span_of(description));
    am_settings_destroy(settings);
}

static const library_entry *find_entry(const library *presets, const char *name)
{
    for (int i = 0; i < presets->count; i++)
        if (span_is(span_of(name), presets->entries[i].name)) return &presets->entries[i];
    return NULL;
}

static library_entry *add_entry(library *presets)
{
    bool full = (presets->count & (presets->count - 1)) == 0; /* room doubles at powers of two */
    if (full) {
        size_t room = presets->count ? 2 * (size_t)presets->count : 1;
        library_entry *grown = realloc(presets->entries, room * sizeof *grown);
        if (!grown) return NULL;
        presets->entries = grown;
    }
    return &presets->entries[presets->count++];
}

static bool add_file(library *presets, const char *path, bool shipped)
{
    add_stamp(presets, path, shipped);
    char name[sizeof presets->entries->name];
    path_stem(name, sizeof name, path);
    if (find_entry(presets, name)) return true;
    library_entry *entry = add_entry(presets);
    if (!entry) return false;
    describe_file(entry, path);
    entry->shipped = shipped;
    for (int mode = 0; mode < am_mode_count() && entry->mode < 0; mode++)
        if (span_is(span_of(name), am_mode_default_preset(mode))) entry->mode = mode;
    return true;
}

static bool add_missing_default(library *presets, int mode)
{
    const char *name = am_mode_default_preset(mode);
    const library_entry *found = find_entry(presets, name);
    if (found && found->mode == mode) return true;
    library_entry *entry = add_entry(presets);
    if (!entry) return false;
    *entry = (library_entry){.description = "The built-in settings", .mode = mode, .shipped = true};
    span_copy(entry->name, sizeof entry->name, span_of(name));
    return true;
}

static int rank(const library_entry *entry)
{
    if (entry->mode < 0) return 2 * am_mode_count();
    return 2 * entry->mode + !span_is(span_of(entry->name), am_mode_default_preset(entry->mode));
}

static int compare_entries(const void *a, const void *b)
{
    const library_entry *first = a, *second = b;
    int order = rank(first) - rank(second);
    return order ? order : SDL_strcasecmp(first->name, second->name);
}

bool library_scan(library *presets, am_error *error)
{
    library fresh = {0};
    bool ok = visit_files(&fresh, add_file);
    for (int mode = 0; ok && mode < am_mode_count(); mode++)
        ok = add_missing_default(&fresh, mode);
    if (!ok) {
        library_free(&fresh);
        return complain_no_memory(error);
    }
    if (fresh.count) qsort(fresh.entries, fresh.count, sizeof *fresh.entries, compare_entries);
    library_free(presets);
    *presets = fresh;
    return true;
}

void library_free(library *presets)
{
    free(presets->entries);
    *presets = (library){0};
}

/* ---- Looking things up -----------------------------------------------------------------------*/

const library_entry *library_find(const library *presets, const char *name, am_error *error)
{
    const library_entry *entry = find_entry(presets, name);
    if (entry) return entry;
    const char **names = calloc(presets->count + 1, sizeof *names);
    if (!names) {
        complain_no_memory(error);
        return NULL;
    }
    for (int i = 0; i < presets->count; i++)
        names[i] = presets->entries[i].name;
    complain_unknown(error, "preset", span_of(name), names);
    free(names);
    return NULL;
}

const library_entry *library_of_mode(const library *presets, int mode, int *count)
{
    int first = 0, found = 0;
    for (int i = 0; i < presets->count; i++)
        if (presets->entries[i].mode == mode && found++ == 0) first = i;
    if (count) *count = found;
    return found ? &presets->entries[first] : NULL;
}

void library_choose_name(const library *presets, int mode, const char *wanted, bool may_exist,
                         char name[PRESET_NAME_SIZE])
{
    char stem[PRESET_NAME_SIZE], short_stem[PRESET_NAME_SIZE - 16];
    preset_stem(stem, wanted);
    span_copy(short_stem, sizeof short_stem, span_of(stem));
    span_copy(name, PRESET_NAME_SIZE, span_of(stem));
    const library_entry *taken;
    for (int number = 2; (taken = find_entry(presets, name)); number++) {
        if (taken->shipped ? taken->mode == mode : may_exist && strcmp(taken->name, name) == 0)
            return;
        snprintf(name, PRESET_NAME_SIZE, "%s-%d", short_stem, number);
    }
}

int library_opening_mode(void)
{
    int mercury = am_mode_find("mercury");
    return mercury >= 0 ? mercury : 0;
}

bool library_resolve(const library *presets, const char *name_or_file, library_entry *entry,
                     am_error *error)
{
    bool is_path =
        path_name(name_or_file) != name_or_file || path_has_extension(name_or_file, ".ini");
    if (!is_path) {
        const library_entry *found = library_find(presets, name_or_file, error);
        if (found) *entry = *found;
        if (found || !file_exists(name_or_file)) return found != NULL;
    }
    describe_file(entry, name_or_file);
    if (!file_exists(name_or_file)) return am_fail(error, "%s", entry->description);
    return true;
}

am_settings *library_load(const library_entry *entry, am_error *error)
{
    if (entry->path[0]) return preset_read(entry->path, error);
    am_settings *settings = am_settings_create(entry->mode);
    if (!settings) complain_no_memory(error);
    return settings;
}
