/* Mode 5: a puddle of mirror metal on a table. Slice it and it splits; flick it and beads skitter
 * off. Left alone it gathers itself again, into a pool or into a word. */
#ifndef AM_MERCURY_MERCURY_H
#define AM_MERCURY_MERCURY_H

#include "effects/mercury/body.h"
#include "effects/mercury/forces.h"
#include "effects/mercury/mould.h"
#include "field/wave.h"

/* All that depends on the number of particles, the world and the shape, and is made anew together.
 */
typedef struct am_mercury_table {
    am_liquid liquid;
    am_grid crowd[AM_CROWD_GRIDS];
    am_body body;
    am_mould mould;
    am_picture *shape;
    float pool_area; /* that it was made for */
} am_mercury_table;

typedef struct am_mercury {
    am_mercury_table table;
    am_wave rings;
    am_random random;
    int ticks;
    float calm;      /* seconds since it was last pushed */
    float drips_due; /* particles */
} am_mercury;

#endif
