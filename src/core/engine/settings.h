/* The inside of am_settings: a struct for each section, and every value's spelling. */
#ifndef AM_ENGINE_SETTINGS_H
#define AM_ENGINE_SETTINGS_H

#include "amalgam/settings.h"

typedef enum am_section_id {
    AM_SECTION_EFFECT,
    AM_SECTION_METAL,
    AM_SECTION_POINTER,
    AM_SECTION_DISPLAY,
    AM_SECTION_PRESET,
    AM_SECTION_COUNT
} am_section_id;

typedef struct am_pointer_settings {
    float radius, force, hover;
} am_pointer_settings;

/* The section's struct. */
const void *am_settings_section(const am_settings *settings, am_section_id section);

#endif
