/* Movement in a video, turned into strokes.
 *
 * Patches that move together are followed from frame to frame as "hands", and each hand drags like
 * a pointer. Nothing is recognised: whatever moves is a hand, and one held still is not there.
 * A hand glides in rather than pressing, since a waving one is lost and found at every turn. */
#ifndef AM_INPUT_MOTION_H
#define AM_INPUT_MOTION_H

#include "input/motion_flow.h"
#include "input/strokes.h"

enum { AM_MAX_HANDS = 8 };

/* Lengths are in short sides of the frame, from its middle. */
typedef struct am_hand {
    int sightings; /* 0 for a free slot */

    am_vec2 goal, position; /* where the last frame put it, and how far its strokes have got */
    am_vec2 velocity;
    float width;
    float due;    /* seconds in which the strokes should reach the goal */
    float unseen; /* seconds of video since the last sighting */
} am_hand;

typedef struct am_motion {
    am_motion_flow flow;
    am_hand hands[AM_MAX_HANDS];
} am_motion;

/* Looks at a frame, `seconds` after the last. The flow must be prepared for its size. */
void am_motion_watch(am_motion *motion, am_simd simd, const am_image *frame, double seconds);
/* Adds a tick's strokes, for a frame that covers the world. */
void am_motion_tick(am_motion *motion, am_strokes *strokes);
/* Forgets the video, and leaves the motion zeroed. */
void am_motion_free(am_motion *motion);

#endif
