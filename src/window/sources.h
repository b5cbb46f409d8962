/* What people bring to the toy: dropped files, a video, the camera. Nothing here waits for a file,
 * and until the new thing has arrived the old one stays. */
#ifndef AMALGAM_WINDOW_SOURCES_H
#define AMALGAM_WINDOW_SOURCES_H

#include "window/deck.h"
#include "window/feed.h"

/* Starts zeroed. */
typedef struct sources {
    feed *feed;              /* the camera or video on show */
    feed *starting;          /* the one that will replace it */
    char picture[PATH_SIZE]; /* being loaded, or "" */
    const char *camera_device;
} sources;

void sources_free(sources *self);

void sources_drop(sources *self, deck *presets, const char *path);
void sources_toggle_camera(sources *self, deck *presets);
/* Removes the video or camera; failing that the word or picture; failing that the font. */
void sources_remove(sources *self, deck *presets);

/* Call it every frame, before the engine advances. */
void sources_update(sources *self, deck *presets, bool paused);
bool sources_are_loading(const sources *self);
bool sources_use_camera(const sources *self);
/* The preset that melts a live picture, if there is such a picture and it is not in use. */
const library_entry *sources_offer(const sources *self, deck *presets);

#endif
