/* A piece of work on a thread of its own, which a frame loop can ask about without waiting. */
#ifndef AMALGAM_IO_TASK_H
#define AMALGAM_IO_TASK_H

#include "amalgam/error.h"

#include <pthread.h>
#include <stdatomic.h>

/* Zeroed, it is idle. It must not move while it is active. */
typedef struct task {
    bool active; /* started, and not yet joined */
    atomic_bool done;
    void (*work)(void *context);
    void *context;
    pthread_t thread;
} task;

bool task_start(task *self, void (*work)(void *context), void *context, am_error *error);
/* True if the task is active and task_join would not wait. */
bool task_is_done(const task *self);
/* Waits for the work, if there is any, and leaves the task idle. */
void task_join(task *self);

#endif
