/* Layout by cutting: a widget takes its slice off the room that is left. */
#ifndef AMALGAM_UI_RECT_H
#define AMALGAM_UI_RECT_H

#include <stdbool.h>

typedef struct rect {
    float x, y, width, height;
} rect;

bool rect_contains(rect area, float x, float y);
rect rect_inset(rect area, float x, float y);
/* A rectangle of this size with the same centre. */
rect rect_centered(rect area, float width, float height);
/* Each takes a slice off one side of `area` and returns it. */
rect rect_cut_left(rect *area, float width);
rect rect_cut_right(rect *area, float width);
rect rect_cut_top(rect *area, float height);
rect rect_cut_bottom(rect *area, float height);

#endif
