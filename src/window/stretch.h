/* Enlarging a framebuffer on the CPU, quickly enough for every frame. */
#ifndef WINDOW_STRETCH_H
#define WINDOW_STRETCH_H

#include "amalgam/image.h"

/* Fills `target` with `source`. False if memory runs out. */
bool stretch(const am_image *target, const am_image *source, bool pixelated);

#endif
