/* Drawing a picture as marbled paint.
 *
 * The dye holds places in the picture instead of its colours, so stirring bends and folds the
 * picture without ever blending it to grey, and it keeps the framebuffer's full detail. */
#ifndef AM_FLUID_MARBLE_H
#define AM_FLUID_MARBLE_H

#include "effects/fluid/dye.h"

/* Where the picture is squeezed, a smaller copy is read, so that it does not sparkle. */
enum { AM_MARBLE_LEVELS = 6 };

typedef struct am_marble {
    am_picture *picture; /* retained; or NULL */
    am_size size;        /* of the first copy */
    am_image atlas;      /* the copies, each half the size of the one above it */
} am_marble;

/* Makes the copies for a framebuffer of `pixels`, unless they suit already. `picture` may be NULL.
 * Untouched if memory runs out. */
bool am_marble_load(am_marble *marble, const am_cpu *cpu, am_picture *picture, am_size pixels);
void am_marble_free(am_marble *marble);

typedef struct am_marble_job {
    const am_marble *marble;
    const am_image *target;
    const am_image *dye;
    uint32_t background;
} am_marble_job;

void am_marble_draw(const am_cpu *cpu, const am_marble_job *job);

typedef struct am_marble_kernels {
    am_task *shade; /* over the target's tiles */
} am_marble_kernels;

AM_DECLARE_KERNELS(am_marble_kernels);

#endif
