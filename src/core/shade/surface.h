/* What a mode hands to the metal shader: a liquid body, as smooth fields on a coarse grid.
 *
 * `u` is positive inside, in short sides squared, and the height is 2 sqrt u; a ball of radius R
 * has u = (R² - r²) / 4. Unlike the height, u runs smoothly through the outline, so it and its
 * gradient g interpolate well. The normal is (-gx, -gy, sqrt u), normalised, and the outline is u /
 * |g| away. A sheet with height h that fills the picture can be given as u = 1, g = grad h. */
#ifndef AM_SHADE_SURFACE_H
#define AM_SHADE_SURFACE_H

#include "base/grid.h"

enum {
    AM_SURFACE_U, /* the mode fills these three */
    AM_SURFACE_GX,
    AM_SURFACE_GY,
    AM_SURFACE_BEND,    /* the shader works out how fast the normal turns */
    AM_SURFACE_CONTACT, /* and the tight shadow */
    AM_SURFACE_FIELDS
};
enum { AM_PAINT_RED, AM_PAINT_GREEN, AM_PAINT_BLUE, AM_PAINT_GLOW, AM_PAINT_FIELDS };

typedef struct am_surface {
    am_grid fields[AM_SURFACE_FIELDS];

    /* If not NULL, the body is glossy paint instead of metal: AM_PAINT_FIELDS grids of the same
     * size, with sRGB from 0 to 1 and how much of that colour spills onto the table. */
    const am_grid *paint;

    /* The shader's working grids for shadows: at full size, a half and a quarter. */
    am_grid cover, half, quarter[2];
} am_surface;

/* Gives a surface (zeroed, or from an earlier call) this size. Untouched if memory runs out. */
bool am_surface_allocate(am_surface *surface, am_size size);
void am_surface_free(am_surface *surface);

#endif
