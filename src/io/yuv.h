/* The colour format of nearly all video: brightness for each pixel, colour for each four. Making it
 * here is several times quicker than leaving it to ffmpeg, and three eighths as much to pipe. */
#ifndef AMALGAM_IO_YUV_H
#define AMALGAM_IO_YUV_H

#include "amalgam/image.h"

#include <stddef.h>

size_t yuv420_size(int width, int height);

/* Writes the Y, Cb and Cr planes, by BT.709 in television range. Both sides must be even. */
void yuv420_from_image(uint8_t *planes, const am_image *image);

#endif
