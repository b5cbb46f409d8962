/* What every computation is handed: the threads, the SIMD path and the stopwatch. */
#ifndef AM_BASE_CPU_H
#define AM_BASE_CPU_H

#include "base/dispatch.h"
#include "base/pool.h"
#include "base/stopwatch.h"

typedef struct am_cpu {
    am_simd simd;
    am_pool *pool;           /* or NULL, for the calling thread alone */
    am_stopwatch *stopwatch; /* or NULL */
} am_cpu;

/* Runs `task` over `count` items in bands of `grain`, and returns when all are done. The bands are
 * the same on any number of threads, so a sum kept per band is repeatable. One band runs inline. */
static inline void am_parallel_for(const am_cpu *cpu, int count, int grain, am_task *task,
                                   const void *job)
{
    am_pool_run(cpu->pool, count, grain, task, job);
}

/* Names the work done since the last lap. */
static inline void am_lap(const am_cpu *cpu, const char *stage)
{
    if (cpu->stopwatch) am_stopwatch_lap(cpu->stopwatch, stage);
}

#endif
