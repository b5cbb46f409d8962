#include "amalgam/error.h"

#include <stdarg.h>
#include <stdio.h>

bool am_fail(am_error *error, const char *format, ...)
{
    if (!error) return false;
    /* By way of a copy, so that the old message may be one of the arguments. */
    am_error next;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(next.message, sizeof next.message, format, arguments);
    va_end(arguments);
    *error = next;
    return false;
}
