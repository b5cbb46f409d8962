/* Other programs. They are found on PATH and get their arguments (UTF-8, ending with NULL) as they
 * are: there is never a shell in between. */
#ifndef AMALGAM_IO_PROCESS_H
#define AMALGAM_IO_PROCESS_H

#include "amalgam/error.h"

#include <stddef.h>

/* Starts a program that lives its own life, such as an editor. */
bool process_launch(const char *const arguments[], am_error *error);

typedef struct process process;

typedef enum process_pipe {
    PROCESS_WRITE, /* we write its standard input */
    PROCESS_READ,  /* we read its standard output */
} process_pipe;

/* Starts a child on the end of a pipe. Ctrl+C in the terminal does not reach it: it ends when we
 * say so, or when we die and the pipe breaks. */
process *process_start(const char *const arguments[], process_pipe direction, am_error *error);

/* Both block. Writing fails, and reading comes up short, once the child has gone. */
bool process_write(process *child, const void *bytes, size_t size);
size_t process_read(process *child, void *bytes, size_t size);

/* Lets our own threads go first when processors are short. */
void process_lower_priority(process *child);

/* Ends the child at once. Another thread may call it to unblock a reader or writer. */
void process_kill(process *child);

/* Closes the pipe, waits for the child, frees it and tells whether it succeeded. Either way,
 * `error` gets what it complained of. */
bool process_finish(process *child, am_error *error);

#endif
