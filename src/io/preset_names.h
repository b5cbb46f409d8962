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

#endif
