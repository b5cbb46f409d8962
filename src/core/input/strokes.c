#include "input/strokes.h"

/* A bend smaller than this, in short sides, is not a corner. Dropping such points also makes a
 * straight drag the same strokes however often the pointer was read. */
#define STRAIGHTNESS 0.002f

/* Douglas and Peucker's simplification: appends the corners after `first`, up to `last`. */
static void find_corners(const am_vec2 *first, const am_vec2 *last, am_vec2 *corners, int *count)
{
    const am_vec2 *farthest = NULL;
    float most = STRAIGHTNESS;
    for (const am_vec2 *point = first + 1; point < last; point++) {
        float distance = am_distance(*point, am_nearest_on_segment(*point, *first, *last));
        if (distance > most) most = distance, farthest = point;
    }
    if (farthest) {
        find_corners(first, farthest, corners, count);
        find_corners(farthest, last, corners, count);
    } else {
        corners[(*count)++] = *last;
    }
}

void am_strokes_add_path(am_strokes *strokes, const am_path *path)
{
    am_vec2 points[AM_MAX_PATH] = {{0}}, corners[AM_MAX_PATH + 1];
    for (int i = 0; i < path->count; i++)
        points[i] =
            (am_vec2){path->points[i].x * strokes->world.x, path->points[i].y * strokes->world.y};
    int count = 1;
    corners[0] = points[0];
    find_corners(points, points + path->count - 1, corners, &count);

    float length = 0;
    for (int i = 1; i < count; i++)
        length += am_distance(corners[i - 1], corners[i]);
    bool moving = length > 1e-6f;
    bool brushing = path->kind == AM_STROKE_HOVER && strokes->hover > 0 && moving;

    for (int i = 1; i < count && strokes->count < AM_MAX_STROKES; i++) {
        am_vec2 step = am_sub(corners[i], corners[i - 1]);
        float seconds = moving ? AM_TICK * am_max(am_length(step) / length, 1e-3f) : AM_TICK;
        strokes->items[strokes->count++] = (am_stroke){
            .kind = brushing ? AM_STROKE_PUSH : path->kind,
            .from = corners[i - 1],
            .to = corners[i],
            .velocity = am_limit(am_scale(step, 1 / seconds), AM_MAX_STROKE_SPEED),
            .seconds = seconds,
            .radius = strokes->radius,
            .force = strokes->force * (brushing ? strokes->hover : 1),
            .pressed = path->pressed && i == 1,
            .pointer = path->pointer,
        };
    }
}
