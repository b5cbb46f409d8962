/* A child has two pipes: one for its data, and one for its complaints. A thread listens to the
 * second, so that a talkative child never blocks, and keeps its first and last lines. */
#include "io/process.h"

#include "io/complaint.h"
#include "io/process_system.h"
#include "io/task.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LINE_SIZE = 400, KEPT_LINES = 2 };

struct process {
    system_child id;
    int data, complaints; /* our ends of the pipes */
    task listener;
    char name[64];
    char said[KEPT_LINES][LINE_SIZE]; /* the first line and the last */
};

/* One start at a time, or a child could inherit another's pipe and hold it open for ever. */
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;

static void *reap(void *id)
{
    system_wait((system_child)id);
    return NULL;
}

bool process_launch(const char *const arguments[], am_error *error)
{
    system_child id = 0;
    pthread_mutex_lock(&starting);
    bool started = system_spawn(arguments, (int[]){-1, -1, -1}, &id, error);
    pthread_mutex_unlock(&starting);

    pthread_t reaper;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    if (started && pthread_create(&reaper, NULL, reap, (void *)id) == 0) pthread_detach(reaper);
    return started;
}

static size_t read_fully(int descriptor, char *bytes, size_t size)
{
    size_t done = 0;
    while (done < size) {
        ssize_t count = read(descriptor, bytes + done, size - done);
        if (count > 0) done += (size_t)count;
        if (count == 0 || (count < 0 && errno != EINTR)) break;
    }
    return done;
}

static void listen_to(void *argument)
{
    process *child = argument;
    char heard[4096], *line = child->said[0];
    size_t count = 0, length = 0;
    while ((count = read_fully(child->complaints, heard, sizeof heard)) > 0)
        for (size_t i = 0; i < count; i++) {
            if (heard[i] == '\n' || heard[i] == '\r') {
                if (length > 0) line = child->said[1];
                length = 0;
            } else if (length < LINE_SIZE - 1) {
                line[length++] = heard[i];
                line[length] = '\0';
            }
        }
}

static void close_pair(int a, int b)
{
    if (a >= 0) close(a);
    if (b >= 0) close(b);
}

static bool spawn_piped(process *child, const char *const arguments[], process_pipe direction,
                        am_error *error)
{
    int data[2] = {-1, -1}, complaints[2] = {-1, -1};
    bool piped = system_pipe(data) && system_pipe(complaints);
    if (!piped) am_fail(error, "cannot start %s (%s)", arguments[0], strerror(errno));

    int theirs = direction == PROCESS_WRITE ? STREAM_IN : STREAM_OUT; /* also its end of the pipe */
    int streams[STREAM_COUNT] = {-1, -1, complaints[1]};
    streams[theirs] = data[theirs];
    child->data = data[1 - theirs];
    child->complaints = complaints[0];
    bool started = piped && system_spawn(arguments, streams, &child->id, error);
    close_pair(data[theirs], complaints[1]);
    return started;
}

process *process_start(const char *const arguments[], process_pipe direction, am_error *error)
{
    process *child = calloc(1, sizeof *child);
    if (!child) {
        complain_no_memory(error);
        return NULL;
    }
    snprintf(child->name, sizeof child->name, "%s", arguments[0]);
    pthread_mutex_lock(&starting);
    bool started = spawn_piped(child, arguments, direction, error);
    pthread_mutex_unlock(&starting);
    if (started && task_start(&child->listener, listen_to, child, error)) return child;

    if (started) {
        system_kill(child->id);
        system_wait(child->id);
    }
    close_pair(child->data, child->complaints);
    free(child);
    return NULL;
}

bool process_write(process *child, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = write(child->data, (const char *)bytes + done, size - done);
        if (count > 0) done += (size_t)count;
        if (count < 0 && errno != EINTR) return false;
    }
    return true;
}

size_t process_read(process *child, void *bytes, size_t size)
{
    return read_fully(child->data, bytes, size);
}

void process_lower_priority(process *child)
{
    system_lower_priority(child->id);
}

void process_kill(process *child)
{
    system_kill(child->id);
}

/* Drops a leading tag such as "[mp4 @ 0x55d5] ". */
static const char *untagged(const char *line)
{
    const char *end = line[0] == '[' ? strstr(line, "] ") : NULL;
    return end ? end + 2 : line;
}

/* The last line is left out if it only gives the first one's reason again. */
static void quote(const process *child, am_error *error)
{
    const char *first = untagged(child->said[0]), *last = untagged(child->said[1]);
    const char *reason = strrchr(last, ':');
    if (!*first)
        am_fail(error, "%s has ended", child->name);
    else if (!*last || (reason && strstr(first, reason)))
        am_fail(error, "%s: %s", child->name, first);
    else
        am_fail(error, "%s: %s; %s", child->name, first, last);
}

bool process_finish(process *child, am_error *error)
{
    close(child->data);
    bool succeeded = system_wait(child->id);
    task_join(&child->listener);
    close(child->complaints);
    quote(child, error);
    free(child);
    return succeeded;
}
