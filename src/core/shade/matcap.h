/* A matcap: the picture of a ball of the metal in its room, at every scale.
 *
 * The levels lie one under another in an atlas, each half the size of the last. A tight curve reads
 * a small level, which keeps beads from sparkling. */
#ifndef AM_SHADE_MATCAP_H
#define AM_SHADE_MATCAP_H

#include "shade/metal.h"

enum { AM_MATCAP_SIZE = 512, AM_MATCAP_LEVELS = 7 };
/* Rows a power of two apart would fight over the same cache sets. */
enum { AM_ATLAS_STRIDE = AM_MATCAP_SIZE + 16 };

am_matcap *am_matcap_create(void);         /* NULL if memory runs out */
void am_matcap_destroy(am_matcap *matcap); /* accepts NULL */

/* The atlas, baked again first if the studio has changed. `glaze` asks for the reflections in a
 * clear coat over paint, in place of the studio's metal. */
const am_image *am_matcap_atlas(const am_cpu *cpu, const am_studio *studio, bool glaze);

#endif
