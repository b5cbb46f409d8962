/* What lies under the water, at the framebuffer's size: live video if there is any, or else the
 * user's picture, or else a built-in one. */
#ifndef AM_RIPPLE_BED_H
#define AM_RIPPLE_BED_H

#include "effects/effect.h"

extern const char *const am_bed_names[];

/* Everything that a bed's pixels depend on, but for their number. */
typedef struct am_bed_source {
    uint64_t frame_number; /* 0 without video */
    am_picture *picture;
    uint32_t background; /* shows through a transparent picture */
    int built_in;        /* an index into am_bed_names; -1 if there is a frame or a picture */
} am_bed_source;

typedef struct am_bed {
    am_image image;
    am_bed_source source;
} am_bed;

/* The framebuffer's size, up to what the water's kernels can address. */
am_size am_bed_size(const am_scene *scene);
bool am_bed_suits(const am_bed *bed, const am_scene *scene, int built_in);
/* Draws a bed (zeroed, or from an earlier call) for the scene. Untouched if memory runs out. */
bool am_bed_lay(am_bed *bed, const am_scene *scene, int built_in);
void am_bed_free(am_bed *bed);

#endif
