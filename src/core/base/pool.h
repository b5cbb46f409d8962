/* The worker pool behind am_parallel_for. */
#ifndef AM_BASE_POOL_H
#define AM_BASE_POOL_H

/* Does the items from `begin` up to `end`. */
typedef void am_task(const void *job, int begin, int end);

typedef struct am_pool am_pool;

/* `threads` includes the caller's. NULL if memory or threads run out. */
am_pool *am_pool_create(int threads);
void am_pool_destroy(am_pool *pool); /* accepts NULL */
void am_pool_run(am_pool *pool, int count, int grain, am_task *task, const void *job);

#endif
