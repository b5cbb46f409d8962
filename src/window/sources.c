/* Pictures and fonts become live edits of the deck; a camera or video is a feed beside it. */
#include "window/sources.h"

#include "io/kind.h"
#include "io/values.h"

#include <string.h>

void sources_free(sources *self)
{
    feed_close(self->feed);
    feed_close(self->starting);
    self->feed = self->starting = NULL;
}

bool sources_are_loading(const sources *self)
{
    return self->starting || self->picture[0];
}

bool sources_use_camera(const sources *self)
{
    return (self->feed && feed_is_camera(self->feed)) ||
           (self->starting && feed_is_camera(self->starting));
}

const library_entry *sources_offer(const sources *self, deck *presets)
{
    const library_entry *melt = library_find(&presets->presets, "melt", NULL);
    return self->feed && melt && strcmp(melt->name, deck_current(presets)->entry.name) != 0 ? melt
                                                                                            : NULL;
}

/* ---- Cameras and videos ----------------------------------------------------------------------*/

static bool start_feed(sources *self, feed *opened)
{
    if (!opened) return false;
    feed_close(self->starting);
    self->starting = opened;
    return true;
}

static void stop_feeds(sources *self, deck *presets)
{
    sources_free(self);
    am_engine_show_frame(presets->engine, NULL, 0, NULL);
}

void sources_toggle_camera(sources *self, deck *presets)
{
    am_error error;
    if (sources_use_camera(self)) {
        stop_feeds(self, presets);
        notices_label(presets->notices, "Camera off", "%s", "");
    } else if (!start_feed(self, feed_open_camera(self->camera_device, &error))) {
        notices_problem(presets->notices, &error);
    }
}

static void update_starting(sources *self, deck *presets)
{
    am_error error;
    feed_status status = feed_update(self->starting, presets->engine, &error);
    if (status == FEED_STARTING) return;
    feed_close(status == FEED_LIVE ? self->feed : self->starting);
    if (status == FEED_LIVE) {
        self->feed = self->starting;
        const char *title = sources_offer(self, presets) ? "Press Enter to melt it" : "Live";
        notices_label(presets->notices, title, "Movement in the picture stirs the liquid");
        notices_linger(presets->notices, 8);
    } else {
        notices_problem(presets->notices, &error);
    }
    self->starting = NULL;
}

static void update_feed(sources *self, deck *presets)
{
    am_error error;
    if (feed_update(self->feed, presets->engine, &error) != FEED_FAILED) return;
    feed_close(self->feed);
    self->feed = NULL;
    am_engine_show_frame(presets->engine, NULL, 0, NULL);
    notices_problem(presets->notices, &error);
}

/* ---- Files -----------------------------------------------------------------------------------*/

static bool use_picture(sources *self, deck *presets, picture_place place, am_error *error)
{
    if (place.mode != presets->mode) deck_choose_mode(presets, place.mode);
    if (place.displaced && !deck_edit(presets, place.displaced, "", error)) return false;
    if (!deck_edit(presets, place.param, self->picture, error)) return false;
    presets->changed = true; /* the same file may have new contents */
    notices_label(presets->notices, path_name(self->picture), "Delete removes it");
    return true;
}

static void update_picture(sources *self, deck *presets)
{
    am_error error;
    picture_place place;
    assets_status status =
        assets_place(presets->assets, presets->mode, self->picture, ASSETS_POLL, &place, &error);
    if (status == ASSETS_LOADING) return;
    if (status == ASSETS_FAILED || !use_picture(self, presets, place, &error))
        notices_problem(presets->notices, &error);
    self->picture[0] = '\0';
}

/* The font waits in mercury for a word, so the mode in view stays. */
static bool use_font(deck *presets, const char *path, am_error *error)
{
    int mode = presets->mode, mercury = am_mode_find("mercury");
    if (mercury < 0) return am_fail(error, "%s: no mode has a use for a font", path);
    if (mode != mercury) deck_choose_mode(presets, mercury);
    bool used = deck_edit(presets, deck_param(presets, "mercury", "font"), path, error);
    if (mode != mercury) deck_choose_mode(presets, mode);
    if (used) notices_label(presets->notices, path_name(path), "T types a word in it");
    return used;
}

static bool take_file(sources *self, deck *presets, const char *path, am_error *error)
{
    file_kind kind;
    if (!kind_of_file(path, &kind, error)) return false;
    switch (kind) {
    case KIND_PRESET: deck_adopt(presets, path); return true;
    case KIND_VIDEO: return start_feed(self, feed_open_video(path, error));
    case KIND_FONT: return use_font(presets, path, error);
    case KIND_PICTURE: break;
    }
    /* A still picture takes the place of a video, but only the user turns the camera off. */
    if (self->feed && !sources_use_camera(self)) stop_feeds(self, presets);
    notices_label(presets->notices, path_name(path), "loading");
    return path_absolute(self->picture, path, error);
}

void sources_drop(sources *self, deck *presets, const char *path)
{
    am_error error;
    if (!take_file(self, presets, path, &error)) notices_problem(presets->notices, &error);
}

void sources_update(sources *self, deck *presets, bool paused)
{
    if (self->picture[0]) update_picture(self, presets);
    if (self->feed && !paused) update_feed(self, presets);
    if (self->starting) update_starting(self, presets);
}

/* ---- Removing --------------------------------------------------------------------------------*/

/* Goes back to the preset's own built-in choice if it has one, and otherwise to the default. */
static bool clear(deck *presets, const am_param *param)
{
    if (!param || !value_is_content(presets->settings, param)) return false;
    deck_revert(presets, param);
    if (param->type == AM_PARAM_TEXT || value_path(presets->settings, param))
        deck_edit(presets, param, param->initial, NULL);
    return true;
}

void sources_remove(sources *self, deck *presets)
{
    const char *title = "Nothing to remove";
    if (self->feed || self->starting) {
        title = sources_use_camera(self) ? "Camera off" : "Video removed";
        stop_feeds(self, presets);
    } else {
        bool word = clear(presets, deck_param(presets, "mercury", "text"));
        bool picture = clear(presets, assets_picture_param(presets->mode)) || self->picture[0];
        self->picture[0] = '\0';
        if (word || picture)
            title = word ? "Word removed" : "Picture removed";
        else if (clear(presets, deck_param(presets, "mercury", "font")))
            title = "Font removed";
    }
    notices_label(presets->notices, title, "%s", "");
}
