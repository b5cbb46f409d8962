/* A dial turns one parameter, or one side of a colour, and knows nothing of drawing: it has a
 * position from 0 to 1, and spells the value at any other position or a step away. */
#ifndef AMALGAM_UI_DIAL_H
#define AMALGAM_UI_DIAL_H

#include "amalgam/settings.h"

typedef enum dial_part { DIAL_WHOLE, DIAL_HUE, DIAL_SATURATION, DIAL_BRIGHTNESS } dial_part;

/* Hue, saturation and brightness, each from 0 to 1. */
typedef struct shade {
    double parts[3];
} shade;

uint32_t shade_color(shade value);

typedef struct dial {
    const am_settings *settings;
    const am_param *param;
    dial_part part;
    /* The colour as it was last turned. Grey has no hue and black no saturation, so the parts
     * would be lost on the way through them. */
    shade *memory;
} dial;

bool dial_slides(const dial *self);
double dial_position(const dial *self);
/* The colour that a colour's dial has at `position`. */
shade dial_shade_at(const dial *self, double position);

void dial_turn(const dial *self, double position, char text[AM_VALUE_SIZE]);
/* A notch down (-1) or up (1); choices wrap round. False for what can only be typed. */
bool dial_step(const dial *self, int direction, bool fine, char text[AM_VALUE_SIZE]);

#endif
