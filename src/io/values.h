/* Asking about and setting the values in settings, where a parameter's type makes a difference. */
#ifndef AMALGAM_IO_VALUES_H
#define AMALGAM_IO_VALUES_H

#include "amalgam/settings.h"

/* Is this the value's standard spelling? */
bool value_is(const am_settings *settings, const am_param *param, const char *spelling);
/* For two settings of one mode. With a NULL `param`, does any value differ? */
bool values_differ(const am_settings *a, const am_settings *b, const am_param *param);

/* Would this text be a path, and not empty or a built-in name? */
bool value_is_path(const am_param *param, const char *text);
/* The path that a parameter holds; NULL if it is NULL, no file parameter, empty or a built-in. */
const char *value_path(const am_settings *settings, const am_param *param);
/* Does it hold a word or a file? Those are something to show, and not a way of showing it. */
bool value_is_content(const am_settings *settings, const am_param *param);

/* As am_settings_set, except that a path is taken from the working folder and stored absolute. */
bool value_set(am_settings *settings, const am_param *param, const char *text, am_error *error);

#endif
