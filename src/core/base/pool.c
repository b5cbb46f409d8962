/* A job is a row of bands. The caller claims them from the front and workers from the back, so
 * that from one pass to the next a core tends to meet the rows already in its cache. The caller
 * never waits for a worker to wake, only for bands that one has claimed. */
#include "base/pool.h"

#include "base/dispatch.h"
#include "base/maths.h"
#include "base/stopwatch.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Waking a thread takes about this long, so a shorter wait is not worth sleeping through. */
#define PATIENCE_SECONDS 60e-6

/* Where threads sleep until a condition comes true. */
typedef struct waiting_room {
    pthread_cond_t bell;
    atomic_int sleepers;
} waiting_room;

struct am_pool {
    /* Read only after claiming a band, when the job cannot change. */
    am_task *task;
    const void *job;
    int count, grain;

    _Atomic uint64_t unclaimed; /* the first band in the high half, the end in the low half */
    atomic_int unfinished;
    atomic_bool quitting;

    pthread_mutex_t lock;
    waiting_room for_work, for_finish;
    int worker_count;
    pthread_t workers[AM_MAX_THREADS];
};

static bool is_empty(uint64_t bands)
{
    return bands >> 32 == (uint32_t)bands;
}
static bool is_wanted(am_pool *pool)
{
    return !is_empty(pool->unclaimed) || pool->quitting;
}
static bool is_finished(am_pool *pool)
{
    return pool->unfinished == 0;
}

/* An idle worker may be on the caller's own core, so it steps aside instead of spinning. */
static void step_aside(void)
{
    sched_yield();
}

static void wait_until(am_pool *pool, waiting_room *room, bool (*ready)(am_pool *),
                       void (*idle)(void))
{
    for (double deadline = am_now() + PATIENCE_SECONDS; am_now() < deadline; idle())
        if (ready(pool)) return;
    pthread_mutex_lock(&pool->lock);
    room->sleepers++;
    while (!ready(pool))
        pthread_cond_wait(&room->bell, &pool->lock);
    room->sleepers--;
    pthread_mutex_unlock(&pool->lock);
}

static void wake(am_pool *pool, waiting_room *room)
{
    if (room->sleepers == 0) return;
    /* Passing through the lock means that a counted sleeper is really waiting. */
    pthread_mutex_lock(&pool->lock);
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&room->bell);
}

/* A band's number, or -1 if none is left. */
static int claim(am_pool *pool, bool from_front)
{
    uint64_t bands = pool->unclaimed;
    while (!is_empty(bands)) {
        uint64_t rest = from_front ? bands + (UINT64_C(1) << 32) : bands - 1;
        if (atomic_compare_exchange_weak(&pool->unclaimed, &bands, rest))
            return (int)(from_front ? bands >> 32 : (uint32_t)rest);
    }
    return -1;
}

static void run_bands(am_pool *pool, bool from_front)
{
    for (int band; (band = claim(pool, from_front)) >= 0;) {
        int begin = band * pool->grain;
        pool->task(pool->job, begin, am_mini(begin + pool->grain, pool->count));
        if (--pool->unfinished == 0) wake(pool, &pool->for_finish);
    }
}

static void *work(void *argument)
{
    am_pool *pool = argument;
    am_flush_denormals();
    while (!pool->quitting) {
        run_bands(pool, false);
        wait_until(pool, &pool->for_work, is_wanted, step_aside);
    }
    return NULL;
}

am_pool *am_pool_create(int threads)
{
    am_pool *pool = calloc(1, sizeof *pool);
    if (!pool) return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->for_work.bell, NULL);
    pthread_cond_init(&pool->for_finish.bell, NULL);
    for (; pool->worker_count < threads - 1; pool->worker_count++) {
        if (pthread_create(&pool->workers[pool->worker_count], NULL, work, pool) != 0) {
            am_pool_destroy(pool);
            return NULL;
        }
    }
    return pool;
}

void am_pool_destroy(am_pool *pool)
{
    if (!pool) return;
    pool->quitting = true;
    wake(pool, &pool->for_work);
    for (int i = 0; i < pool->worker_count; i++)
        pthread_join(pool->workers[i], NULL);
    pthread_cond_destroy(&pool->for_work.bell);
    pthread_cond_destroy(&pool->for_finish.bell);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

void am_pool_run(am_pool *pool, int count, int grain, am_task *task, const void *job)
{
    int bands = am_divide_up(count, grain);
    if (!pool || pool->worker_count == 0 || bands <= 1) {
        for (int begin = 0; begin < count; begin += grain)
            task(job, begin, am_mini(begin + grain, count));
        return;
    }
    pool->task = task;
    pool->job = job;
    pool->count = count;
    pool->grain = grain;
    pool->unfinished = bands;
    pool->unclaimed = (uint64_t)bands;
    wake(pool, &pool->for_work);
    run_bands(pool, true);
    wait_until(pool, &pool->for_finish, is_finished, am_relax);
}
