/* A plain list: a person makes tens of edits, not thousands. */
#include "window/tweaks.h"

#include "io/preset.h"
#include "io/values.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

tweak tweak_of(const char *owner, const char *section, const char *key, const char *value,
               const char *replaced)
{
    tweak item = {0};
    SDL_strlcpy(item.owner, owner, sizeof item.owner);
    SDL_strlcpy(item.section, section, sizeof item.section);
    SDL_strlcpy(item.key, key, sizeof item.key);
    SDL_strlcpy(item.value, value, sizeof item.value);
    SDL_strlcpy(item.replaced, replaced, sizeof item.replaced);
    return item;
}

void tweaks_free(tweaks *self)
{
    free(self->items);
    *self = (tweaks){0};
}

static bool make_room(tweaks *self, int count)
{
    tweak *items = realloc(self->items, (count + 1) * sizeof *items);
    if (items) self->items = items;
    return items != NULL;
}

bool tweaks_copy(tweaks *target, const tweaks *source)
{
    if (!make_room(target, source->count)) return false;
    for (target->count = 0; target->count < source->count; target->count++)
        target->items[target->count] = source->items[target->count];
    return true;
}

bool tweaks_add(tweaks *self, const tweak *item)
{
    if (!make_room(self, self->count + 1)) return false;
    self->items[self->count++] = *item;
    return true;
}

static void remove_at(tweaks *self, int index)
{
    self->count--;
    memmove(&self->items[index], &self->items[index + 1], (self->count - index) * sizeof(tweak));
}

/* NULL unless the tweak is this owner's, and means something in these settings. */
static const am_param *param_of(const tweak *item, const char *owner, const am_settings *settings)
{
    if (strcmp(item->owner, owner) != 0) return NULL;
    return am_param_find(am_settings_mode(settings), item->section, item->key, NULL);
}

void tweaks_forget(tweaks *self, const char *owner, const am_param *param)
{
    for (int i = self->count - 1; i >= 0; i--) {
        const tweak *item = &self->items[i];
        if (strcmp(item->owner, owner) != 0) continue;
        if (!param || (!strcmp(item->section, param->section) && !strcmp(item->key, param->key)))
            remove_at(self, i);
    }
}

void tweaks_yield_to(tweaks *self, const char *owner, const am_settings *file)
{
    for (int i = self->count - 1; i >= 0; i--) {
        const am_param *param = param_of(&self->items[i], owner, file);
        if (param && !value_is(file, param, self->items[i].replaced)) remove_at(self, i);
    }
}

void tweaks_apply(const tweaks *self, const char *owner, bool remembered, am_settings *settings)
{
    for (int i = 0; i < self->count; i++) {
        const tweak *item = &self->items[i];
        const am_param *param = param_of(item, owner, settings);
        if (!param || item->remembered != remembered) continue;

        char before[AM_VALUE_SIZE];
        SDL_strlcpy(before, am_settings_text(settings, param), sizeof before);
        if (!am_settings_set(settings, param, item->value, NULL)) continue;
        const char *path = value_path(settings, param);
        if (remembered && path && !file_exists(path))
            am_settings_set(settings, param, before, NULL);
    }
}
