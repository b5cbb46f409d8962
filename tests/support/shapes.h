/* Measuring the body in a picture that was drawn on a transparent table with no shadow. */
#ifndef TESTS_SHAPES_H
#define TESTS_SHAPES_H

#include "amalgam/image.h"
#include "base/maths.h"

/* Settings that make alpha the body's cover. */
#define CUT_OUT "display.background=transparent;display.shadow=0;"
/* Settings that stop the room moving. */
#define STILL_ROOM "metal.tilt=0;metal.lights=0;metal.glint=0;"

/* In pixels. */
typedef struct silhouette {
    double area;
    am_vec2 centre;
    double least_radius, most_radius; /* of its outline, from the centre */
    int pieces;
} silhouette;

double cover_at(const am_image *image, int x, int y);
silhouette measure_silhouette(const am_image *image);

#endif
