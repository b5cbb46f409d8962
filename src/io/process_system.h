/* The little about processes that differs between systems. Only process.c uses it. */
#ifndef AMALGAM_IO_PROCESS_SYSTEM_H
#define AMALGAM_IO_PROCESS_SYSTEM_H

#include "amalgam/error.h"

#include <stdint.h>

typedef intptr_t system_child;

enum { STREAM_IN, STREAM_OUT, STREAM_ERROR, STREAM_COUNT };
enum { PIPE_BYTES = 1 << 20 }; /* frames are large; the usual 64 KiB costs many more wake-ups */

/* Two binary descriptors that no child inherits by accident. False, with errno set, on failure. */
bool system_pipe(int ends[2]);

/* `streams` are the descriptors that the child gets; -1 is the null device. */
bool system_spawn(const char *const arguments[], const int streams[STREAM_COUNT],
                  system_child *child, am_error *error);

void system_lower_priority(system_child child);
void system_kill(system_child child);
/* Waits for the end, forgets the child, and tells whether it succeeded. */
bool system_wait(system_child child);

#endif
