#include "cli/scene.h"

#include "io/library.h"
#include "io/values.h"

#include <stdio.h>

static am_settings *load_preset(const char *name_or_file, int mode, am_error *error)
{
    library presets = {0};
    if (!library_scan(&presets, error)) return NULL;
    library_entry entry = *library_of_mode(&presets, mode, NULL);
    bool found = !name_or_file || library_resolve(&presets, name_or_file, &entry, error);
    library_free(&presets);
    return found ? library_load(&entry, error) : NULL;
}

static bool agrees_with_mode(const options *given, const am_settings *settings, am_error *error)
{
    int mode = am_settings_mode(settings);
    return given->mode < 0 || given->mode == mode ||
           am_fail(error, "%s is a %s preset, but --mode is %s", given->preset, am_mode_name(mode),
                   am_mode_name(given->mode));
}

/* The window keeps another mode's setting for later. Here it could only be a mistake. */
static bool apply_overrides(const overrides *list, am_settings *settings, am_error *error)
{
    int mode = am_settings_mode(settings);
    for (int i = 0; i < list->count; i++) {
        int concerns = override_mode(list->items[i]);
        if (concerns >= 0 && concerns != mode)
            return am_fail(error, "%s is for another mode, %s; the mode here is %s", list->items[i],
                           am_mode_name(concerns), am_mode_name(mode));
    }
    return overrides_apply(list, settings, error);
}

static am_settings *choose_settings(const options *given, am_error *error)
{
    am_settings *settings =
        load_preset(given->preset, given->mode < 0 ? library_opening_mode() : given->mode, error);
    if (settings && agrees_with_mode(given, settings, error) &&
        apply_overrides(&given->overrides, settings, error))
        return settings;
    am_settings_destroy(settings);
    return NULL;
}

/* Like a dropped picture, it may call for another mode. */
static bool add_picture(scene *shown, const options *given, am_error *error)
{
    int mode = am_settings_mode(shown->settings);
    picture_place place;
    if (assets_place(shown->cache, mode, given->picture, ASSETS_WAIT, &place, error) !=
        ASSETS_READY)
        return false;
    if (place.mode != mode) {
        fprintf(stderr, "%s: it has no silhouette to form, so it is shown in %s\n", given->picture,
                am_mode_name(place.mode));
        am_settings_destroy(shown->settings);
        shown->settings = load_preset(NULL, place.mode, error);
        if (!shown->settings || !overrides_apply(&given->overrides, shown->settings, error))
            return false;
    }
    return value_set(shown->settings, place.param, given->picture, error) &&
           (!place.displaced || am_settings_set(shown->settings, place.displaced, "", error));
}

static bool add_word(am_settings *settings, const options *given, am_error *error)
{
    int mode = am_settings_mode(settings);
    const am_param *text = am_param_find(mode, "mercury", "text", NULL);
    const am_param *font = am_param_find(mode, "mercury", "font", NULL);
    if (!text || !font)
        return am_fail(error, "--text and --font are for the mercury mode, not %s",
                       am_mode_name(mode));
    return (!given->text || am_settings_set(settings, text, given->text, error)) &&
           (!given->font || value_set(settings, font, given->font, error));
}

bool scene_load(scene *shown, const options *given, am_error *error)
{
    shown->settings = choose_settings(given, error);
    shown->cache = shown->settings ? asset_cache_create(error) : NULL;
    return shown->cache && (!given->picture || add_picture(shown, given, error)) &&
           (!(given->text || given->font) || add_word(shown->settings, given, error));
}

bool scene_start(scene *shown, const options *given, int width, int height, am_error *error)
{
    if (assets_load(shown->cache, shown->settings, (float)width / (float)height, ASSETS_WAIT,
                    &shown->assets, error) != ASSETS_READY)
        return false;
    am_engine_def def = options_engine_def(given);
    def.width = width;
    def.height = height;
    shown->engine = am_engine_create(&def, error);
    return shown->engine && am_engine_apply(shown->engine, shown->settings, &shown->assets, error);
}

void scene_free(scene *shown)
{
    am_engine_destroy(shown->engine);
    asset_cache_destroy(shown->cache);
    am_settings_destroy(shown->settings);
    *shown = (scene){0};
}
