/* What the options ask to be shown: settings with --picture, --text and --font worked in, and the
 * pictures that they name, loaded. */
#ifndef CLI_SCENE_H
#define CLI_SCENE_H

#include "cli/options.h"
#include "io/assets.h"

typedef struct scene {
    am_settings *settings;
    am_assets assets;
    asset_cache *cache; /* owns the assets */
} scene;

/* `usual_mode` is for when the options name no mode, preset or word. `aspect` is the picture's
 * width over its height. Call scene_free whether or not it succeeds. */
bool scene_load(scene *self, const options *given, int usual_mode, float aspect, am_error *error);
void scene_free(scene *self);

#endif
