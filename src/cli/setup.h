/* From options to settings and an engine, for the commands that need no display. */
#ifndef AMALGAM_CLI_SETUP_H
#define AMALGAM_CLI_SETUP_H

#include "cli/options.h"
#include "io/assets.h"

/* The mode to show when nothing names one. */
int setup_opening_mode(void);

/* The settings of --preset, or else of the default preset of --mode, or else of `usual_mode`; with
 * --set applied. --picture, --text, --font and --video are left to the caller. */
am_settings *setup_settings(const options *given, int usual_mode, am_error *error);

/* An engine of this size with the options' seed, threads and SIMD path. */
am_engine *setup_engine(const options *given, int width, int height, am_error *error);

/* All of the above together with the files that the settings name. Zeroed, it is empty. */
typedef struct scene {
    am_settings *settings;
    asset_cache *cache;
    am_assets assets;
    am_engine *engine;
} scene;

/* Chooses the settings, with --picture, --text and --font in them. */
bool scene_load(scene *shown, const options *given, int usual_mode, am_error *error);
/* Loads the assets and applies everything to a new engine of this size. */
bool scene_start(scene *shown, const options *given, int width, int height, am_error *error);
/* Also after a failure. */
void scene_free(scene *shown);

#endif
