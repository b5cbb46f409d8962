/* Processes on Linux and macOS. */
#define _GNU_SOURCE /* NOLINT: for F_SETPIPE_SZ */

#include "io/process_system.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT: only some systems declare it */

bool system_pipe(int ends[2])
{
    signal(SIGPIPE, SIG_IGN); /* a child that dies must give an error, not take us along */
    if (pipe(ends) != 0) return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
#ifdef F_SETPIPE_SZ
    fcntl(ends[0], F_SETPIPE_SZ, PIPE_BYTES);
#endif
    return true;
}

static int connect_streams(posix_spawn_file_actions_t *actions, const int streams[STREAM_COUNT])
{
    int failure = 0;
    for (int i = 0; i < STREAM_COUNT && !failure; i++)
        failure = streams[i] < 0
                      ? posix_spawn_file_actions_addopen(actions, i, "/dev/null", O_RDWR, 0)
                      : posix_spawn_file_actions_adddup2(actions, streams[i], i);
    return failure;
}

/* A process group of its own, out of reach of the terminal's Ctrl+C, and ordinary signals. */
static void set_apart(posix_spawnattr_t *attributes)
{
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(attributes, &signals);
    posix_spawnattr_setflags(attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                             POSIX_SPAWN_SETSIGMASK);
}

static int spawn_with(const posix_spawn_file_actions_t *actions, const char *const arguments[],
                      pid_t *id)
{
    posix_spawnattr_t attributes;
    int failure = posix_spawnattr_init(&attributes);
    if (failure) return failure;
    set_apart(&attributes);
    failure =
        posix_spawnp(id, arguments[0], actions, &attributes, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

bool system_spawn(const char *const arguments[], const int streams[STREAM_COUNT],
                  system_child *child, am_error *error)
{
    pid_t id = 0;
    posix_spawn_file_actions_t actions;
    int failure = posix_spawn_file_actions_init(&actions);
    if (!failure) {
        failure = connect_streams(&actions, streams);
        if (!failure) failure = spawn_with(&actions, arguments, &id);
        posix_spawn_file_actions_destroy(&actions);
    }
    *child = id;
    return !failure || am_fail(error, "cannot start %s (%s)", arguments[0], strerror(failure));
}

void system_lower_priority(system_child child)
{
    setpriority(PRIO_PGRP, (id_t)child, getpriority(PRIO_PROCESS, 0) + 8);
}

void system_kill(system_child child)
{
    kill(-(pid_t)child, SIGKILL); /* its whole group, in case it is a wrapper script */
}

bool system_wait(system_child child)
{
    int status = 0;
    while (waitpid((pid_t)child, &status, 0) < 0)
        if (errno != EINTR) return false;
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

#endif
