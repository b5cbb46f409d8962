/* The strokes of one tick, collected from pointers, autoplay and video. */
#ifndef AM_INPUT_STROKES_H
#define AM_INPUT_STROKES_H

#include "amalgam/engine.h"
#include "field/stroke.h"

enum { AM_MAX_STROKES = 256, AM_MAX_PATH = 64 };

/* am_stroke.pointer: real pointers come first, then these. */
enum { AM_POINTER_AUTOPLAY = AM_MAX_POINTERS, AM_POINTER_VIDEO };

typedef struct am_strokes {
    am_vec2 world;
    float radius, force, hover; /* the [pointer] settings */
    int count;
    am_stroke items[AM_MAX_STROKES];
} am_strokes;

/* Where one pointer went during a tick, from 0 to 1 across the picture. */
typedef struct am_path {
    am_stroke_kind kind;
    bool pressed;
    int pointer, count;
    am_vec2 points[AM_MAX_PATH];
} am_path;

/* Adds the fewest strokes that keep the path's corners, all at its average speed. */
void am_strokes_add_path(am_strokes *strokes, const am_path *path);

#endif
