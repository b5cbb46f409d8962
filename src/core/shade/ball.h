/* The ball that a matcap is a picture of. For kernel files only. */
#ifndef AM_SHADE_BALL_H
#define AM_SHADE_BALL_H

#include "base/simd.h"
#include "shade/matcap.h"

typedef struct vec3 {
    am_vf x, y, z;
} vec3;

/* The ball's normal at these texels. Outside it, the rim's. */
AM_INLINE vec3 ball_normal(int x, int y)
{
    const float step = 2.0f / AM_MATCAP_SIZE;
    am_vf nx = (am_vramp(x) + 0.5f) * step - 1, ny = am_vsplat(((float)y + 0.5f) * step - 1);
    am_vf spread = nx * nx + ny * ny, inward = 1 / am_vsqrt(am_vmax(spread, am_vsplat(1)));
    return (vec3){nx * inward, ny * inward, am_vsqrt(am_vpositive(1 - spread))};
}

#endif
