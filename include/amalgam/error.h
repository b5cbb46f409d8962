/* Calls that can fail return false or NULL, and say why in an am_error. */
#ifndef AMALGAM_ERROR_H
#define AMALGAM_ERROR_H

#include <stdbool.h>

typedef struct am_error {
    char message[1024]; /* for the user: what is wrong and what is allowed */
} am_error;

/* Writes a message, unless `error` is NULL. Always false, so that `return am_fail(...)` works. */
bool am_fail(am_error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
