/* The one renderer that turns a surface into light. Metal has no colour of its own: each pixel
 * looks up, by its normal, what a ball of that metal would reflect there. */
#ifndef AM_SHADE_METAL_H
#define AM_SHADE_METAL_H

#include "base/cpu.h"
#include "shade/look.h"
#include "shade/surface.h"

typedef struct am_matcap am_matcap;

/* Everything that the shader needs besides the surface. */
typedef struct am_studio {
    const am_metal_settings *metal;
    const am_display_settings *display;
    const am_image *reflected; /* a picture in place of the named environment; or NULL */
    uint64_t revision;         /* changes whenever that picture does */
    am_matcap *matcap;         /* baked again when any of the above has changed */
} am_studio;

/* Fills `target` with the table, the shadows and the body. `time` moves the lights. */
void am_metal_draw(const am_cpu *cpu, const am_studio *studio, const am_surface *surface,
                   am_vec2 world, double time, am_image *target);

#endif
