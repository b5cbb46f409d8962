/* From the names that people type to modes and parameters, with a helpful word for wrong ones. */
#ifndef AMALGAM_IO_PRESET_NAMES_H
#define AMALGAM_IO_PRESET_NAMES_H

#include "amalgam/settings.h"
#include "io/span.h"

/* -1 if there is none. */
int preset_find_mode(span name, am_error *error);
/* Can settings for `mode` have this section? */
bool preset_check_section(int mode, span section, am_error *error);
const am_param *preset_find_param(int mode, span section, span key, am_error *error);
/* preset.mode is no parameter: it says which parameters there are. */
bool preset_is_mode_key(span section, span key);
/* Is this value of a parameter a path, and not empty or a built-in name? */
bool preset_is_path(const am_param *param, const char *value);

#endif
