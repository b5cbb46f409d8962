/* Modes, their parameters, and a set of values for them.
 *
 * A parameter is declared once, in a table. Presets, options, sliders and the manual are all made
 * from those rows, and every value passes through am_settings_set. */
#ifndef AMALGAM_SETTINGS_H
#define AMALGAM_SETTINGS_H

#include "amalgam/error.h"

#include <stddef.h>
#include <stdint.h>

/* Modes are numbered from 0: chrome, metaball, ripple, fluid, mercury. */
int am_mode_count(void);
const char *am_mode_name(int mode);
const char *am_mode_default_preset(int mode);
int am_mode_find(const char *name); /* in any letter case; -1 if there is none */

typedef enum am_param_type {
    AM_PARAM_NUMBER,
    AM_PARAM_INTEGER, /* or one of `choices`, if it has any; such a word reads as 0 */
    AM_PARAM_SWITCH,  /* on or off */
    AM_PARAM_CHOICE,
    AM_PARAM_COLOR,   /* #rrggbb, #rgb, or one of `choices`; such a word reads as 0, see-through */
    AM_PARAM_PALETTE, /* one of `choices`, or colours separated by spaces */
    AM_PARAM_BANDS,   /* a rising stop from 0 to 1 between each colour and the next; may be empty */
    AM_PARAM_TEXT,    /* UTF-8, at most `maximum` characters */
    AM_PARAM_FILE,    /* a path, one of `choices`, or empty; the caller loads it: see am_assets */
} am_param_type;

typedef struct am_param {
    const char *section, *key;
    am_param_type type;
    bool curved;         /* a slider should give the low end more room */
    size_t offset;       /* of the value in its section; private to the engine */
    const char *initial; /* the default as typed; a mode may choose another: am_settings_reset */
    double minimum, maximum;
    const char *unit;           /* or NULL */
    const char *help;           /* one line */
    const char *const *choices; /* ends with NULL; or is NULL */
} am_param;

/* A mode's parameters: its own section (viscosity and damping first), then metal, pointer, display
 * and preset. `preset.mode` is not among them, since settings are created for one mode. */
int am_param_count(int mode);
const am_param *am_param_at(int mode, int index);
/* In any letter case. NULL, with a suggestion in `error` where one is near, if there is none. */
const am_param *am_param_find(int mode, const char *section, const char *key, am_error *error);

/* The nearest of the NULL-terminated `words`, if `typed` looks like a slip for it; else NULL. */
const char *am_suggest(const char *typed, const char *const *words);

enum { AM_VALUE_SIZE = 1024 }; /* bytes for any value as text, with its terminator */

typedef struct am_settings am_settings;

am_settings *am_settings_create(int mode); /* at the defaults; NULL if memory runs out */
am_settings *am_settings_clone(const am_settings *settings);
void am_settings_destroy(am_settings *settings); /* accepts NULL */
int am_settings_mode(const am_settings *settings);

/* Parses and validates `text` (bare: no quotes or comment). Changes nothing on failure. */
bool am_settings_set(am_settings *settings, const am_param *param, const char *text,
                     am_error *error);
void am_settings_reset(am_settings *settings, const am_param *param);

/* The value in a standard spelling that reads back exactly. Valid until it is next set. */
const char *am_settings_text(const am_settings *settings, const am_param *param);
/* A number or integer, a switch as 0 or 1, or a choice's index. */
double am_settings_number(const am_settings *settings, const am_param *param);
/* A colour as 0xAARRGGBB. */
uint32_t am_settings_color(const am_settings *settings, const am_param *param);

#endif
