/* The [display] section, read the same way by the window and by `render`. */
#ifndef AMALGAM_IO_DISPLAY_H
#define AMALGAM_IO_DISPLAY_H

#include "amalgam/settings.h"

typedef struct display_size {
    int width, height;
} display_size;

/* display.resolution: pixels on the framebuffer's short side, or 0 for `auto`. */
int display_resolution(const am_settings *settings);
bool display_is_pixelated(const am_settings *settings);
bool display_is_transparent(const am_settings *settings);
uint32_t display_background(const am_settings *settings); /* 0xAARRGGBB */

/* The framebuffer with the shape of `output` and this short side; `output` itself if `short_side`
 * is 0 or more than it has. */
display_size display_framebuffer(display_size output, int short_side);

#endif
