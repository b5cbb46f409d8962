/* Poisson's equation between walls, by multigrid.
 *
 * Relaxation only evens out errors a few cells wide. So the wider ones are handed to a grid half
 * the size, where they are narrow, and so on down: one such V-cycle costs about seven sweeps, and
 * leaves a small share of the error at every scale. Odd sides are rounded up on the way down, which
 * slows only the very widest waves. */
#ifndef AM_FIELD_MULTIGRID_H
#define AM_FIELD_MULTIGRID_H

#include "base/cpu.h"
#include "base/grid.h"

enum { AM_MULTIGRID_LEVELS = 12 };
enum { AM_MULTIGRID_SOLUTION, AM_MULTIGRID_SOURCE, AM_MULTIGRID_SPARE, AM_MULTIGRID_GRIDS };

typedef struct am_multigrid {
    am_grid levels[AM_MULTIGRID_LEVELS][AM_MULTIGRID_GRIDS]; /* finest first */
    int depth;
} am_multigrid;

/* For a zeroed `multigrid`, which is left so if memory runs out. */
bool am_multigrid_allocate(am_multigrid *multigrid, am_size size);
void am_multigrid_free(am_multigrid *multigrid);

static inline const am_grid *am_multigrid_source(const am_multigrid *multigrid)
{
    return &multigrid->levels[0][AM_MULTIGRID_SOURCE];
}

/* Returns the p whose five-point Laplacian is the source, which should add up to zero. Nothing
 * crosses the walls: p's margin repeats its edge. Runs on the calling thread. */
const am_grid *am_multigrid_solve(const am_multigrid *multigrid, am_simd simd, int cycles);

typedef struct am_multigrid_kernels {
    void (*cycle)(const am_multigrid *multigrid, int level, bool from_zero);
} am_multigrid_kernels;

AM_DECLARE_KERNELS(am_multigrid_kernels);

#endif
