/* The built-in pictures. Each is a function from a place to a colour, so it is sharp at any size.
 */
#ifndef AM_RIPPLE_PAINT_H
#define AM_RIPPLE_PAINT_H

#include "base/cpu.h"

typedef struct am_painter {
    am_task *rows; /* given the am_image to fill */
} am_painter;

typedef am_painter am_tiles_painter, am_pebbles_painter, am_agate_painter;

AM_DECLARE_KERNELS(am_tiles_painter);
AM_DECLARE_KERNELS(am_pebbles_painter);
AM_DECLARE_KERNELS(am_agate_painter);

#endif
