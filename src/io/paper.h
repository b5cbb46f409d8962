/* Most logos are dark ink on nothing, which on a dark background would not be seen at all. */
#ifndef AMALGAM_IO_PAPER_H
#define AMALGAM_IO_PAPER_H

#include "amalgam/image.h"

/* Is this colour too dark for dark ink to show on it? */
bool paper_is_needed_on(uint32_t background);

/* If `image` is dark ink with a good part see-through, lays it on light paper and returns true. */
bool paper_lay_under_ink(am_image *image);

#endif
