/* The deck's dealings with the disk: noticing that files have changed, and making new ones.
 *
 * Files are polled by their stamps, which works on every system and however an editor saves. */
#include "window/deck.h"

#include "io/folders.h"
#include "io/values.h"

#include <stdio.h>
#include <string.h>

/* ---- Watching --------------------------------------------------------------------------------*/

watch watch_from_now(const char *path)
{
    uint64_t stamp = file_stamp(path);
    return (watch){.stamp = stamp, .new_stamp = stamp};
}

/* A file that is still changing may be half written. */
static bool has_changed_and_settled(watch *self, const char *path)
{
    uint64_t before = self->new_stamp;
    self->new_stamp = file_stamp(path);
    return self->new_stamp == before && self->new_stamp != self->stamp;
}

/* The file has the last word on a key that it changes. */
static void announce_changes(deck *self, const am_settings *before)
{
    const deck_slot *slot = deck_current(self);
    char summary[256] = "No change";
    int count = 0;
    for (int i = 0; i < am_param_count(self->mode); i++) {
        const am_param *param = am_param_at(self->mode, i);
        const char *was = am_settings_text(before, param);
        const char *now = am_settings_text(slot->file, param);
        if (strcmp(was, now) == 0) continue;
        deck_revert(self, param);
        bool overridden = !value_is(self->settings, param, now);
        if (count++ > 0) continue;
        SDL_snprintf(summary, sizeof summary, "%s  %s → %s%s", param->key, path_name(was),
                     path_name(now), overridden ? " (but --set wins)" : "");
    }
    if (count > 1)
        snprintf(summary + strlen(summary), sizeof summary - strlen(summary), ", and %d more",
                 count - 1);
    notices_label(self->notices, summary, "%s", path_name(slot->entry.path));
    notices_linger(self->notices, 3.5);
    self->reloaded = count > 0;
}

bool adoption_holds(const adoption *self, const char *path)
{
    return strcmp(path, self->copy) == 0 && self->copy_stamp != 0 &&
           file_stamp(path) == self->copy_stamp && file_exists(self->original);
}

static void renew_copy(deck *self)
{
    adoption *adopted = &self->adopted;
    if (strcmp(deck_current(self)->entry.path, adopted->original) != 0 ||
        !adoption_holds(adopted, adopted->copy))
        return;
    am_error error;
    if (preset_renew_import(adopted->copy, adopted->original, &error))
        adopted->copy_stamp = file_stamp(adopted->copy);
    else
        notices_problem(self->notices, &error);
}

static void reload(deck *self)
{
    am_settings *before = am_settings_clone(deck_current(self)->file);
    bool read = deck_read(self);
    deck_compose(self);
    if (read && before && am_settings_mode(before) == self->mode) announce_changes(self, before);
    if (read) renew_copy(self);
    am_settings_destroy(before);
}

static void rescan(deck *self)
{
    am_error error;
    if (!library_scan(&self->presets, &error)) notices_problem(self->notices, &error);

    /* A name may now stand for another file: a user's has come to hide a shipped one, or gone. */
    for (int mode = 0; mode < am_mode_count(); mode++) {
        deck_slot *slot = &self->slots[mode];
        const library_entry *listed = library_find(&self->presets, slot->entry.name, NULL);
        if (listed && listed->mode == mode && listed->path[0] &&
            (!slot->outside || !file_exists(slot->entry.path))) {
            slot->entry = *listed;
            slot->outside = false;
        }
    }
}

void deck_watch_file(deck *self)
{
    if (self->awaited[0] && has_changed_and_settled(&self->awaited_watch, self->awaited)) {
        char path[PATH_SIZE];
        SDL_strlcpy(path, self->awaited, sizeof path);
        deck_stop_waiting(self);
        if (file_exists(path)) deck_adopt(self, path);
    }

    deck_slot *slot = deck_current(self);
    if (!has_changed_and_settled(&slot->watch, slot->entry.path)) return;
    if (!file_exists(slot->entry.path)) rescan(self);
    if (file_exists(slot->entry.path)) {
        reload(self);
        return;
    }
    slot->watch = watch_from_now(slot->entry.path);
    am_fail(&slot->watch.trouble, "%s: the file has gone. Its settings stay, and %s+S saves them.",
            slot->entry.path, COMMAND_KEY);
    self->changed = true;
}

/* A file that names no mode is on no mode's list, so its arrival is the time to say so. */
void deck_watch_folders(deck *self)
{
    if (library_is_stale(&self->presets)) rescan(self);
    const library_entry *stray = NULL;
    int count = 0;
    for (int i = 0; i < self->presets.count; i++) {
        const library_entry *entry = &self->presets.entries[i];
        if (entry->mode >= 0) continue;
        if (strcmp(entry->name, deck_current(self)->entry.name) != 0) stray = entry;
        count++;
    }
    if (stray && count > self->strays) {
        am_error error;
        am_fail(&error, "%s", stray->description);
        notices_problem(self->notices, &error);
    }
    self->strays = count;
}

/* ---- Writing ---------------------------------------------------------------------------------*/

static bool choose_file(deck *self, const char *path, am_error *error)
{
    library_entry entry;
    rescan(self);
    if (!library_resolve(&self->presets, path, &entry, error)) return false;
    deck_choose(self, &entry);
    return true;
}

static const library_entry *find_file(const library *presets, const char *path)
{
    for (int i = 0; i < presets->count; i++)
        if (file_same(presets->entries[i].path, path)) return &presets->entries[i];
    return NULL;
}

bool deck_stop_waiting(deck *self)
{
    if (!self->awaited[0]) return false;
    self->awaited[0] = '\0';
    self->awaited_watch = (watch){0};
    return self->changed = true;
}

static bool keep_copy(deck *self, const library_entry *entry, am_error *error)
{
    char folder[PATH_SIZE], name[PRESET_NAME_SIZE];
    adoption fresh = {0};
    library_choose_name(&self->presets, entry->mode, entry->name, true, name);
    if (!folder_find(folder, FOLDER_USER_PRESETS, error) ||
        !preset_import(fresh.copy, entry->path, folder, name, error))
        return false;
    SDL_strlcpy(fresh.original, entry->path, sizeof fresh.original);
    fresh.copy_stamp = file_stamp(fresh.copy);
    self->adopted = fresh;
    return true;
}

static void keep_and_choose(deck *self, library_entry *entry)
{
    am_error error;
    path_stem(entry->name, sizeof entry->name, entry->path);
    bool kept = keep_copy(self, entry, &error);
    if (kept)
        path_stem(entry->name, sizeof entry->name, self->adopted.copy);
    else
        notices_problem(self->notices, &error);
    rescan(self);
    deck_open(self, entry);
    notices_label(self->notices, entry->name, "%s", kept ? "kept with your presets" : "not kept");
}

void deck_adopt(deck *self, const char *path)
{
    am_error error;
    library_entry entry = {0};
    const library_entry *listed = find_file(&self->presets, path);
    if (listed) {
        deck_open(self, listed);
        return;
    }
    if (!path_absolute(entry.path, path, &error)) {
        notices_problem(self->notices, &error);
        return;
    }
    watch seen = watch_from_now(entry.path);
    am_settings *settings = preset_read(entry.path, &seen.trouble);
    if (settings) {
        entry.mode = am_settings_mode(settings);
        keep_and_choose(self, &entry);
    } else {
        SDL_strlcpy(self->awaited, entry.path, sizeof self->awaited);
        self->awaited_watch = seen;
        self->changed = true;
    }
    am_settings_destroy(settings);
}

bool deck_save(deck *self, const char *name, am_error *error)
{
    char folder[PATH_SIZE], path[PATH_SIZE], free_name[PRESET_NAME_SIZE];
    library_choose_name(&self->presets, self->mode, name, false, free_name);
    if (!folder_find(folder, FOLDER_USER_PRESETS, error) ||
        !preset_save(path, self->settings, folder, free_name, error))
        return false;
    tweaks_forget(&self->tweaks, deck_current(self)->owner, NULL);
    tweaks_forget(&self->tweaks, am_mode_name(self->mode), NULL);
    if (!choose_file(self, path, error)) return false;
    notices_label(self->notices, "Saved", "%s", path);
    return true;
}

bool deck_make_editable(deck *self, am_error *error)
{
    const deck_slot *slot = deck_current(self);
    const char *source = slot->entry.path;
    if (file_exists(source) && file_is_writable(source)) return true;

    self->adopted = (adoption){0}; /* or the copy could stand for a read-only original again */
    char folder[PATH_SIZE], path[PATH_SIZE];
    return folder_find(folder, FOLDER_USER_PRESETS, error) &&
           (file_exists(source) ? preset_import(path, source, folder, slot->entry.name, error)
                                : preset_save(path, slot->file, folder, slot->entry.name, error)) &&
           choose_file(self, path, error);
}
