/* The cache is a short list of files, the most recently used first. One more may be on its way, on
 * another thread; words are quick, and are set on the caller's. */
#include "io/assets.h"

#include "io/complaint.h"
#include "io/display.h"
#include "io/paper.h"
#include "io/picture.h"
#include "io/preset.h"
#include "io/silhouette.h"
#include "io/task.h"
#include "io/values.h"
#include "io/word.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CACHED_FILES = 4 };

/* A file as it was at some moment. */
typedef struct file_version {
    char path[PATH_SIZE];
    uint64_t stamp;
} file_version;

typedef struct loaded_file {
    file_version version;
    bool traced;         /* a silhouette was asked for */
    am_picture *picture; /* NULL if loading failed */
    am_picture *silhouette;
    am_picture *on_paper; /* only if the picture is dark ink */
    am_error failure;
} loaded_file;

struct asset_cache {
    loaded_file files[CACHED_FILES];
    loaded_file arriving;
    task loading;
    am_assets lent; /* retained, since a file may leave the list while they are in use */

    word *word;
    char text[AM_VALUE_SIZE];
    file_version font;
};

static file_version version_now(const char *path)
{
    file_version version = {.stamp = file_stamp(path)};
    snprintf(version.path, sizeof version.path, "%s", path);
    return version;
}

static bool same_version(const file_version *a, const file_version *b)
{
    return a->stamp == b->stamp && strcmp(a->path, b->path) == 0;
}

/* ---- Files -----------------------------------------------------------------------------------*/

static void forget(loaded_file *file)
{
    am_picture_release(file->picture);
    am_picture_release(file->silhouette);
    am_picture_release(file->on_paper);
    *file = (loaded_file){0};
}

static void load_file(void *context)
{
    loaded_file *file = context;
    am_image image = {0}, shape = {0};
    if (!picture_load(file->version.path, &image, &file->failure)) return;
    bool ok = !file->traced || silhouette_trace(&image, &shape);
    if (ok && shape.pixels) ok = (file->silhouette = am_picture_create(&shape)) != NULL;
    if (ok) file->picture = am_picture_create(&image);
    if (file->picture && paper_lay_under_ink(&image)) file->on_paper = am_picture_create(&image);
    if (!file->picture) am_fail(&file->failure, "%s: out of memory", file->version.path);
    am_image_free(&image);
    am_image_free(&shape);
}

static loaded_file *bring_to_front(asset_cache *cache, int index)
{
    loaded_file chosen = cache->files[index];
    memmove(&cache->files[1], &cache->files[0], index * sizeof chosen);
    cache->files[0] = chosen;
    return &cache->files[0];
}

/* The file that has arrived takes the place of an older version of itself, or of the least used. */
static loaded_file *receive(asset_cache *cache)
{
    task_join(&cache->loading);
    int index = 0;
    while (index < CACHED_FILES - 1 &&
           strcmp(cache->files[index].version.path, cache->arriving.version.path) != 0)
        index++;
    loaded_file *file = bring_to_front(cache, index);
    forget(file);
    *file = cache->arriving;
    cache->arriving = (loaded_file){0};
    return file;
}

static loaded_file *look_up(asset_cache *cache, const file_version *version, bool traced)
{
    for (int i = 0; i < CACHED_FILES; i++)
        if (same_version(&cache->files[i].version, version) && cache->files[i].traced >= traced)
            return bring_to_front(cache, i);
    return NULL;
}

/* On ASSETS_READY the file is the first in the cache. */
static assets_status fetch(asset_cache *cache, const char *path, bool traced,
                           assets_patience patience, am_error *error)
{
    if (task_is_done(&cache->loading) || (cache->loading.active && patience == ASSETS_WAIT))
        receive(cache);
    file_version version = version_now(path);
    loaded_file *file = *path ? look_up(cache, &version, traced) : NULL;
    if (!file) {
        if (cache->loading.active) return ASSETS_LOADING;
        cache->arriving = (loaded_file){.version = version, .traced = traced};
        if (!task_start(&cache->loading, load_file, &cache->arriving, error)) return ASSETS_FAILED;
        if (patience == ASSETS_POLL) return ASSETS_LOADING;
        file = receive(cache);
    }
    if (file->picture) return ASSETS_READY;
    am_fail(error, "%s", file->failure.message);
    forget(file); /* the next request tries again */
    return ASSETS_FAILED;
}

/* ---- Words -----------------------------------------------------------------------------------*/

static bool set_word(asset_cache *cache, const char *text, const char *font_path, am_error *error)
{
    file_version font = version_now(font_path);
    if (cache->word && strcmp(text, cache->text) == 0 && same_version(&font, &cache->font))
        return true;
    word *fresh = word_create(text, font_path, error);
    if (!fresh) return false;
    word_destroy(cache->word);
    cache->word = fresh;
    cache->font = font;
    snprintf(cache->text, sizeof cache->text, "%s", text);
    return true;
}

/* ---- Settings --------------------------------------------------------------------------------*/

/* A key in the mode's own section; NULL if it has no such thing. */
static const am_param *own_param(int mode, const char *key)
{
    return am_param_find(mode, am_mode_name(mode), key, NULL);
}

static const am_param *environment_param(int mode)
{
    return am_param_find(mode, "metal", "environment", NULL);
}

const am_param *assets_picture_param(int mode)
{
    const am_param *picture = own_param(mode, "picture"), *shape = own_param(mode, "shape");
    return picture ? picture : shape ? shape : environment_param(mode);
}

static assets_status load_picture(asset_cache *cache, const char *path, bool on_dark,
                                  assets_patience patience, am_picture **picture, am_error *error)
{
    if (!path) return ASSETS_READY;
    assets_status status = fetch(cache, path, false, patience, error);
    const loaded_file *file = &cache->files[0];
    if (status == ASSETS_READY)
        *picture = am_picture_retain(on_dark && file->on_paper ? file->on_paper : file->picture);
    return status;
}

static assets_status load_shape(asset_cache *cache, const am_settings *settings, float aspect,
                                assets_patience patience, am_picture **shape, am_error *error)
{
    int mode = am_settings_mode(settings);
    const am_param *text = own_param(mode, "text");
    if (text && *am_settings_text(settings, text)) {
        const char *font = value_path(settings, own_param(mode, "font"));
        bool ok = set_word(cache, am_settings_text(settings, text), font ? font : "", error) &&
                  word_shape(cache->word, aspect, shape, error);
        am_picture_retain(*shape);
        return ok ? ASSETS_READY : ASSETS_FAILED;
    }
    const char *path = value_path(settings, own_param(mode, "shape"));
    if (!path) return ASSETS_READY;
    assets_status status = fetch(cache, path, true, patience, error);
    if (status != ASSETS_READY) return status;
    *shape = am_picture_retain(cache->files[0].silhouette);
    if (!*shape)
        am_fail(error, "%s: has no silhouette; a shape needs a transparent or plain ground", path);
    return *shape ? ASSETS_READY : ASSETS_FAILED;
}

static void lend(asset_cache *cache, am_assets retained)
{
    am_picture_release(cache->lent.picture);
    am_picture_release(cache->lent.environment);
    am_picture_release(cache->lent.shape);
    cache->lent = retained;
}

assets_status assets_load(asset_cache *cache, const am_settings *settings, float aspect,
                          assets_patience patience, am_assets *assets, am_error *error)
{
    int mode = am_settings_mode(settings);
    *assets = (am_assets){0};
    assets_status status = load_shape(cache, settings, aspect, patience, &assets->shape, error);
    if (status == ASSETS_READY)
        status = load_picture(cache, value_path(settings, own_param(mode, "picture")),
                              paper_is_needed_on(display_background(settings)), patience,
                              &assets->picture, error);
    if (status == ASSETS_READY)
        status = load_picture(cache, value_path(settings, environment_param(mode)), true, patience,
                              &assets->environment, error);
    lend(cache, *assets);
    return status;
}

assets_status assets_place(asset_cache *cache, int mode, const char *path, assets_patience patience,
                           picture_place *place, am_error *error)
{
    char absolute[PATH_SIZE]; /* as settings will name it */
    if (!path_absolute(absolute, path, error)) return ASSETS_FAILED;
    bool forms_shapes = own_param(mode, "shape") != NULL;
    assets_status status = fetch(cache, absolute, forms_shapes, patience, error);
    if (status != ASSETS_READY) return status;
    if (forms_shapes && !cache->files[0].silhouette) mode = am_mode_find("ripple");
    *place = (picture_place){mode, assets_picture_param(mode), own_param(mode, "text")};
    return ASSETS_READY;
}

asset_cache *asset_cache_create(am_error *error)
{
    asset_cache *cache = calloc(1, sizeof *cache);
    if (!cache) complain_no_memory(error);
    return cache;
}

void asset_cache_destroy(asset_cache *cache)
{
    if (!cache) return;
    task_join(&cache->loading);
    lend(cache, (am_assets){0});
    forget(&cache->arriving);
    for (int i = 0; i < CACHED_FILES; i++)
        forget(&cache->files[i]);
    word_destroy(cache->word);
    free(cache);
}
