#ifndef AM_SHADE_MATCAP_KERNELS_H
#define AM_SHADE_MATCAP_KERNELS_H

#include "base/cpu.h"
#include "base/grid.h"
#include "params/palette.h"
#include "shade/environment.h"
#include "shade/material.h"

typedef enum am_projection {
    AM_PROJECTION_BALL,     /* the picture is a matcap already */
    AM_PROJECTION_PANORAMA, /* longitude across, latitude down */
    AM_PROJECTION_WALL,     /* any picture, wrapped round the front of the metal */
} am_projection;

/* The first step: what a perfect mirror ball shows, from one of three sources. */
typedef struct am_mirror_job {
    const am_grid *light; /* red, green and blue */
    const am_environment *environment;
    float dome; /* the share of the dome's light to keep, against the panels' */
    const am_bands *bands;
    am_image picture;
    am_projection projection;
} am_mirror_job;

/* The second: that light, off this material, as pixels. */
typedef struct am_develop_job {
    const am_grid *light;
    bool photographed; /* the light is finished sRGB, and needs no tone mapping */
    bool glaze;        /* keep only the highlights, to lay over paint */
    am_material material;
    am_rgb table, sheen; /* linear; what the outermost normals fade to */
    const am_image *target;
} am_develop_job;

typedef struct am_mirror_kernels {
    am_task *environment, *bands, *picture; /* over rows */
} am_mirror_kernels;

typedef struct am_develop_kernels {
    am_task *tiles;
} am_develop_kernels;

AM_DECLARE_KERNELS(am_mirror_kernels);
AM_DECLARE_KERNELS(am_develop_kernels);

#endif
