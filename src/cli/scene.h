/* From options to settings and an engine, for the commands that need no display. */
#ifndef AMALGAM_CLI_SCENE_H
#define AMALGAM_CLI_SCENE_H

#include "cli/options.h"
#include "io/assets.h"

/* Settings, the files that they name, and an engine that shows them. Zeroed, it is empty. */
typedef struct scene {
    am_settings *settings;
    asset_cache *cache;
    am_assets assets;
    am_engine *engine;
} scene;

/* Chooses the settings: those of --preset, or else of the default preset of --mode, with --set,
 * --picture, --text and --font in them. --video is left to the caller. */
bool scene_load(scene *shown, const options *given, am_error *error);
/* Loads the assets and applies everything to a new engine of this size. */
bool scene_start(scene *shown, const options *given, int width, int height, am_error *error);
/* Also after a failure. */
void scene_free(scene *shown);

#endif
