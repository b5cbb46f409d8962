/* From options to settings and assets, as if the files had been dropped and the word typed. */
#include "cli/scene.h"

#include "cli/setup.h"

#include <stdio.h>

static bool set_path(am_settings *settings, const am_param *param, const char *path,
                     am_error *error)
{
    char absolute[PATH_SIZE];
    return path_absolute(absolute, path, error) &&
           am_settings_set(settings, param, absolute, error);
}

static bool switch_mode(scene *self, const options *given, int mode, am_error *error)
{
    options instead = *given;
    instead.mode = mode;
    instead.preset = NULL;
    am_settings_destroy(self->settings);
    self->settings = setup_settings(&instead, mode, error);
    return self->settings != NULL;
}

static bool add_picture(scene *self, const options *given, am_error *error)
{
    int mode = am_settings_mode(self->settings);
    picture_place place;
    if (assets_place(self->cache, mode, given->picture, ASSETS_WAIT, &place, error) != ASSETS_READY)
        return false;
    if (place.mode != mode) {
        if (given->text)
            return am_fail(error,
                           "%s: has no silhouette, so it cannot go with a word; for the metal to "
                           "reflect it, use --set metal.environment=FILE",
                           given->picture);
        fprintf(stderr, "%s: has no silhouette to form, so it opens in %s\n", given->picture,
                am_mode_name(place.mode));
        if (!switch_mode(self, given, place.mode, error)) return false;
    }
    return set_path(self->settings, place.param, given->picture, error) &&
           (!place.displaced || am_settings_set(self->settings, place.displaced, "", error));
}

static bool add_word(am_settings *settings, const options *given, am_error *error)
{
    int mode = am_settings_mode(settings);
    const am_param *text = am_param_find(mode, "mercury", "text", NULL);
    const am_param *font = am_param_find(mode, "mercury", "font", NULL);
    if (!text || !font)
        return am_fail(error, "--text and --font are for mercury; %s cannot form words",
                       am_mode_name(mode));
    return (!given->text || am_settings_set(settings, text, given->text, error)) &&
           (!given->font || set_path(settings, font, given->font, error));
}

bool scene_load(scene *self, const options *given, int usual_mode, float aspect, am_error *error)
{
    bool has_word = given->text || given->font;
    *self = (scene){.cache = asset_cache_create(error)};
    if (self->cache)
        self->settings = setup_settings(given, has_word ? setup_opening_mode() : usual_mode, error);
    return self->settings && (!given->picture || add_picture(self, given, error)) &&
           (!has_word || add_word(self->settings, given, error)) &&
           assets_load(self->cache, self->settings, aspect, ASSETS_WAIT, &self->assets, error) ==
               ASSETS_READY;
}

void scene_free(scene *self)
{
    am_settings_destroy(self->settings);
    asset_cache_destroy(self->cache);
}
