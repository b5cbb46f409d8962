/* A hand that plays by itself: one curved gesture at a time, with a rest after each. */
#ifndef AM_INPUT_AUTOPLAY_H
#define AM_INPUT_AUTOPLAY_H

#include "base/random.h"
#include "input/strokes.h"

/* A pen whose heading turns at a changing rate: arcs, loops and S-curves. Lengths are in short
 * sides from the world's centre. */
typedef struct am_gesture {
    am_stroke_kind kind;
    am_vec2 position;
    float heading;
    float length;
    float first_bend, last_bend; /* radians for each short side travelled */
    int ticks, rest_ticks;
} am_gesture;

typedef struct am_autoplay {
    bool playing; /* start another gesture after this one */
    am_random random;
    am_gesture gesture;
    int tick, gestures;
} am_autoplay;

/* Forgets the gesture in progress. */
void am_autoplay_restart(am_autoplay *autoplay, uint64_t seed);
/* One gesture each, whether or not it is playing. */
void am_autoplay_flourish(am_autoplay *autoplay);
void am_autoplay_nudge(am_autoplay *autoplay);

bool am_autoplay_is_busy(const am_autoplay *autoplay);
void am_autoplay_tick(am_autoplay *autoplay, am_strokes *strokes);

#endif
