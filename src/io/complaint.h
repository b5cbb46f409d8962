/* The parts that messages about bad input share. Like am_fail, they return false. */
#ifndef AMALGAM_IO_COMPLAINT_H
#define AMALGAM_IO_COMPLAINT_H

#include "amalgam/error.h"
#include "io/span.h"

/* Puts "WHERE: " before the message in `error`. */
bool complain_about(am_error *error, const char *where);
/* Puts "PATH:LINE: " before the message in `error`. */
bool complain_at_line(am_error *error, const char *path, int line);
/* "no WHAT named TYPED", then the nearest of the NULL-terminated `known`, or else all of them. */
bool complain_unknown(am_error *error, const char *what, span typed, const char *const *known);
/* The index of `typed`, in any letter case; or -1, with that complaint. */
int complain_unless_among(am_error *error, const char *what, span typed, const char *const *known);
bool complain_not_utf8(am_error *error);
bool complain_no_memory(am_error *error);

#endif
