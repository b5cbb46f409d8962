/* An engine with a framebuffer, for tests to play and to look at. Any failure fails the test. */
#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include "amalgam/amalgam.h"
#include "base/maths.h"

typedef struct rig {
    am_engine *engine;
    am_settings *settings;
    am_assets assets; /* the rig releases them */
    am_image image;
} rig;

/* `changes` is as for rig_set. */
rig rig_open(const char *mode, int width, int height, const char *changes);
rig rig_open_with(am_engine_def def, const char *mode, const char *changes);
void rig_close(rig *self);

/* Applies "section.key=value;section.key=value", and the rig's assets. */
void rig_set(rig *self, const char *changes);
void rig_resize(rig *self, int width, int height);

void rig_wait(rig *self, double seconds);
/* Moves the clock on without simulating. */
void rig_age(rig *self, double seconds);
/* Presses, moves in a straight line and lifts. Places are from 0 to 1 across the picture. */
void rig_drag(rig *self, am_touch_action button, am_vec2 from, am_vec2 to, double seconds);
/* Drags along the benchmark's figure of eight, and lifts. */
void rig_stir(rig *self, double seconds);

const am_image *rig_render(rig *self);
am_image rig_snapshot(rig *self); /* a render for the caller to free */
/* The current effect's own state. */
void *rig_state(const rig *self);

/* From 0 to 255. */
double pixel_brightness(const am_image *image, int x, int y);
double image_brightness(const am_image *image);
/* The mean absolute difference of colour channels, in levels. */
double image_difference(const am_image *a, const am_image *b);

#endif
