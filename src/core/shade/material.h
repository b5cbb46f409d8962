/* The metals, by how much of each colour they reflect head on. */
#ifndef AM_SHADE_MATERIAL_H
#define AM_SHADE_MATERIAL_H

#include "base/color.h"

typedef struct am_material {
    am_rgb reflectance; /* Fresnel's F0, in linear light */
    float film;         /* strength of an oil film's interference colours */
} am_material;

extern const char *const am_material_names[];
const am_material *am_material_at(int index);

#endif
