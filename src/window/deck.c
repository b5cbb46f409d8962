/* Choosing presets, layering settings, and handing them to the engine. */
#include "window/deck.h"

#include "io/values.h"

#include <stdio.h>
#include <string.h>

static const char window_owner[] = "window";

deck_slot *deck_current(deck *self)
{
    return &self->slots[self->mode];
}

const am_param *deck_param(const deck *self, const char *section, const char *key)
{
    return am_param_find(self->mode, section, key, NULL);
}

double deck_number(const deck *self, const char *section, const char *key)
{
    return am_settings_number(self->settings, deck_param(self, section, key));
}

static void replace(am_settings **place, am_settings *settings)
{
    am_settings_destroy(*place);
    *place = settings;
}

bool deck_init(deck *self, am_engine *engine, notices *messages, am_error *error)
{
    self->engine = engine;
    self->notices = messages;
    self->assets = asset_cache_create(error);
    if (!self->assets || !library_scan(&self->presets, error)) return false;
    self->unedited = am_settings_create(self->mode);
    self->settings = am_settings_create(self->mode);
    bool complete = self->unedited && self->settings;
    for (int mode = 0; mode < am_mode_count(); mode++) {
        deck_slot *slot = &self->slots[mode];
        slot->entry = *library_of_mode(&self->presets, mode, NULL);
        slot->file = am_settings_create(mode);
        SDL_strlcpy(slot->owner, "defaults", sizeof slot->owner);
        complete = complete && slot->file;
    }
    return complete || am_fail(error, "not enough memory for the settings");
}

void deck_free(deck *self)
{
    for (int mode = 0; mode < DECK_MAX_MODES; mode++) {
        replace(&self->slots[mode].file, NULL);
        replace(&self->slots[mode].fallback, NULL);
    }
    replace(&self->unedited, NULL);
    replace(&self->settings, NULL);
    tweaks_free(&self->tweaks);
    tweaks_free(&self->fallback_tweaks);
    library_free(&self->presets);
    asset_cache_destroy(self->assets);
}

/* ---- Layers ----------------------------------------------------------------------------------*/

static void apply_tweaks(deck *self, bool remembered, am_settings *settings)
{
    const char *owners[] = {deck_current(self)->owner, am_mode_name(self->mode), window_owner};
    for (size_t i = 0; i < SDL_arraysize(owners); i++)
        tweaks_apply(&self->tweaks, owners[i], remembered, settings);
}

void deck_compose(deck *self)
{
    am_error error = {"not enough memory to change the settings"};
    am_settings *unedited = am_settings_clone(deck_current(self)->file);
    am_settings *settings = am_settings_clone(deck_current(self)->file);
    if (!unedited || !settings || !overrides_apply(&self->overrides, unedited, &error)) {
        am_settings_destroy(unedited);
        am_settings_destroy(settings);
        self->mode = am_settings_mode(self->settings);
        notices_problem(self->notices, &error);
        return;
    }
    apply_tweaks(self, true, settings);
    overrides_apply(&self->overrides, settings, NULL);
    apply_tweaks(self, false, settings);
    replace(&self->unedited, unedited);
    replace(&self->settings, settings);
    self->changed = true;
}

bool deck_is_modified(const deck *self)
{
    return values_differ(self->settings, self->unedited, NULL);
}

/* ---- Choosing --------------------------------------------------------------------------------*/

bool deck_read(deck *self)
{
    deck_slot *slot = deck_current(self);
    slot->watch = watch_from_now(slot->entry.path);
    am_settings *file = library_load(&slot->entry, &slot->watch.trouble);
    if (!file) return false;

    /* A file that now names another mode moves there, and takes the window along. */
    if (am_settings_mode(file) != self->mode) {
        deck_slot *left = slot;
        left->entry.mode = am_settings_mode(file);
        deck_assign(self, &left->entry);
        slot = &self->slots[left->entry.mode];
        slot->watch = left->watch;
        deck_assign(self, library_of_mode(&self->presets, self->mode, NULL));
        self->mode = am_settings_mode(file);
        self->switched = true;
    }
    if (slot->visited && !slot->fallback)
        slot->fallback = slot->file;
    else
        am_settings_destroy(slot->file);
    slot->file = file;
    snprintf(slot->owner, sizeof slot->owner, "%s/%s", am_mode_name(self->mode), slot->entry.name);
    tweaks_yield_to(&self->tweaks, slot->owner, file);
    return true;
}

static int mode_for(const deck *self, const library_entry *entry)
{
    return entry->mode < 0 ? self->mode : entry->mode;
}

void deck_assign(deck *self, const library_entry *entry)
{
    deck_slot *slot = &self->slots[mode_for(self, entry)];
    const library_entry *listed = library_find(&self->presets, entry->name, NULL);
    slot->entry = *entry;
    if (adoption_holds(&self->adopted, entry->path))
        SDL_strlcpy(slot->entry.path, self->adopted.original, sizeof slot->entry.path);
    slot->outside = !listed || strcmp(listed->path, slot->entry.path) != 0;
    slot->watch.trouble.message[0] = '\0';
}

void deck_choose(deck *self, const library_entry *entry)
{
    deck_assign(self, entry);
    deck_choose_mode(self, mode_for(self, entry));
}

void deck_open(deck *self, const library_entry *entry)
{
    deck_choose(self, entry);
    for (int i = 0; i < am_param_count(self->mode); i++) {
        if (!value_is_content(deck_current(self)->file, am_param_at(self->mode, i))) continue;
        tweaks_forget(&self->tweaks, am_mode_name(self->mode), NULL);
        deck_compose(self);
        return;
    }
}

void deck_choose_mode(deck *self, int mode)
{
    self->mode = mode;
    self->switched = true;
    deck_stop_waiting(self);
    deck_read(self);
    deck_compose(self);
}

void deck_step(deck *self, int direction, bool across_modes)
{
    int count = self->presets.count;
    const library_entry *entries =
        across_modes ? self->presets.entries : library_of_mode(&self->presets, self->mode, &count);
    int index = direction > 0 ? -1 : 0;
    for (int i = 0; i < count; i++)
        if (strcmp(entries[i].name, deck_current(self)->entry.name) == 0) index = i;
    for (int tried = 0; tried < count; tried++) {
        index = (index + direction + count) % count;
        if (!across_modes || !entries[index].broken) break;
    }
    deck_choose(self, &entries[index]);
}

/* ---- Editing ---------------------------------------------------------------------------------*/

static void forget(deck *self, const am_param *param)
{
    tweaks_forget(&self->tweaks, deck_current(self)->owner, param);
    tweaks_forget(&self->tweaks, am_mode_name(self->mode), param);
    tweaks_forget(&self->tweaks, window_owner, param);
}

static const char *owner_for(deck *self, const am_settings *edited, const am_param *param)
{
    if (value_is_content(edited, param)) return am_mode_name(self->mode);
    if (param == deck_param(self, "display", "fps") ||
        param == deck_param(self, "display", "idle_fps"))
        return window_owner;
    return deck_current(self)->owner;
}

static bool record_edit(deck *self, const am_settings *edited, const am_param *param)
{
    if (!self->edited && !tweaks_copy(&self->fallback_tweaks, &self->tweaks)) return false;
    self->edited = true;
    forget(self, param);
    const char *value = am_settings_text(edited, param);
    if (value_is(self->unedited, param, value)) return true;

    tweak item = tweak_of(owner_for(self, edited, param), param->section, param->key, value,
                          am_settings_text(deck_current(self)->file, param));
    return tweaks_add(&self->tweaks, &item);
}

bool deck_edit(deck *self, const am_param *param, const char *text, am_error *error)
{
    if (value_is(self->settings, param, text)) return true;
    if (!value_set(self->settings, param, text, error)) return false;
    bool done = record_edit(self, self->settings, param) ||
                am_fail(error, "not enough memory to change %s", param->key);
    deck_compose(self);
    return done;
}

void deck_revert(deck *self, const am_param *param)
{
    forget(self, param);
    deck_compose(self);
}

/* ---- Committing ------------------------------------------------------------------------------*/

/* Takes back the latest kind of change. False if there is none, or nothing better to go back to. */
static bool retreat(deck *self, const am_error *error)
{
    deck_slot *slot = deck_current(self);
    if (self->missing.message[0]) return false;
    if (self->edited) {
        tweaks failed = self->tweaks;
        self->tweaks = self->fallback_tweaks;
        self->fallback_tweaks = failed;
        self->edited = false;
        notices_problem(self->notices, error);
    } else if (slot->fallback) {
        slot->watch.trouble = *error;
        preset_blame(slot->entry.path, slot->file, &slot->watch.trouble);
        replace(&slot->file, slot->fallback);
        slot->fallback = NULL;

    } else {
        return false;
    }
    notices_linger(self->notices, 0); /* the label spoke too soon */
    deck_compose(self);
    return true;
}

static void welcome(deck *self, const am_assets *assets)
{
    deck_slot *slot = deck_current(self);
    self->has_shape = assets->shape != NULL;
    if (!slot->visited && !self->has_shape) am_engine_flourish(self->engine);
    if (self->reloaded) am_engine_nudge(self->engine);
    slot->visited = true;
    replace(&slot->fallback, NULL);
    self->changed = self->edited = self->reloaded = false;
}

void deck_commit(deck *self, display_size framebuffer, crossfade *fade)
{
    float aspect = (float)framebuffer.width / (float)framebuffer.height;
    while (self->changed) {
        am_error error;
        am_assets assets = {0};
        assets_status status =
            assets_load(self->assets, self->settings, aspect, ASSETS_POLL, &assets, &error);
        if (status == ASSETS_LOADING) return;
        if (self->switched) crossfade_begin(fade, self->engine, framebuffer);
        self->switched = false;

        if (status == ASSETS_READY &&
            am_engine_apply(self->engine, self->settings, &assets, &error)) {
            self->missing.message[0] = '\0';
        } else if (retreat(self, &error)) {
            continue;
        } else {
            self->missing = error;
            assets = (am_assets){0};
            am_engine_apply(self->engine, self->settings, &assets, &self->missing);
        }
        welcome(self, &assets);
    }
    const am_error *trouble = &self->awaited_watch.trouble;
    if (!trouble->message[0]) trouble = &deck_current(self)->watch.trouble;
    notices_trouble(self->notices, trouble->message[0] ? trouble : &self->missing);
}
