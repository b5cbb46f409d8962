/* Everything that settings name and the engine cannot open for itself: pictures, environments,
 * logos and words.
 *
 * A cache remembers the last few files (by path, size and date) and the last word, so asking again
 * is cheap and gives the same pictures. Paths are taken as they are: whoever reads a preset has
 * already made them relative to it. Use a cache from one thread. */
#ifndef AMALGAM_IO_ASSETS_H
#define AMALGAM_IO_ASSETS_H

#include "amalgam/engine.h"

typedef struct asset_cache asset_cache;

typedef enum assets_status {
    ASSETS_READY,
    ASSETS_LOADING, /* a file is being read on another thread: ask again next frame */
    ASSETS_FAILED,
} assets_status;

typedef enum assets_patience {
    ASSETS_WAIT, /* never answers ASSETS_LOADING */
    ASSETS_POLL, /* for a frame loop */
} assets_patience;

asset_cache *asset_cache_create(am_error *error);
void asset_cache_destroy(asset_cache *cache); /* accepts NULL */

/* Fills `assets` with pictures that stay valid until the next assets_load. A word is laid
 * out for `aspect` (width over height), so ask again after a resize; it wins over mercury.shape. */
assets_status assets_load(asset_cache *cache, const am_settings *settings, float aspect,
                          assets_patience patience, am_assets *assets, am_error *error);

/* Where a picture belongs: in `mode`, set `param` to its path, and `displaced` (if any) to "". */
typedef struct picture_place {
    int mode;
    const am_param *param, *displaced;
} picture_place;

/* Loads a picture that was dropped on `mode`, and says where it goes. That is `mode` itself, except
 * that a photo with no silhouette for mercury to form goes to ripple. */
assets_status assets_place(asset_cache *cache, int mode, const char *path, assets_patience patience,
                           picture_place *place, am_error *error);

/* The parameter that holds a mode's picture. */
const am_param *assets_picture_param(int mode);

#endif
