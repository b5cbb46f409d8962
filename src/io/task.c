#include "io/task.h"

static void *run(void *argument)
{
    task *self = argument;
    self->work(self->context);
    atomic_store(&self->done, true);
    return NULL;
}

bool task_start(task *self, void (*work)(void *context), void *context, am_error *error)
{
    self->work = work;
    self->context = context;
    atomic_store(&self->done, false);
    self->active = pthread_create(&self->thread, NULL, run, self) == 0;
    return self->active || am_fail(error, "cannot start a thread");
}

bool task_is_done(const task *self)
{
    return self->active && atomic_load(&self->done);
}

void task_join(task *self)
{
    if (self->active) pthread_join(self->thread, NULL);
    self->active = false;
}
