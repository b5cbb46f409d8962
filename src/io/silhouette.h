/* The shape in a logo: what is opaque in it, or else what stands out from its border. */
#ifndef AMALGAM_IO_SILHOUETTE_H
#define AMALGAM_IO_SILHOUETTE_H

#include "amalgam/image.h"

enum { SHAPE_SIDE = 1280 }; /* pixels on the long side of a shape for mercury to form */

/* Traces into a zeroed `shape`: white, anti-aliased, and cropped to its content. It stays empty for
 * a picture that has no silhouette, such as most photos. False if memory runs out. */
bool silhouette_trace(const am_image *picture, am_image *shape);

#endif
