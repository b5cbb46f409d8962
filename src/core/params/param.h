/* Declaring parameters. A section is a struct, and a table with a row for each of its members:
 *
 *   #define AM_SECTION "chrome"
 *   #define AM_SECTION_TYPE am_chrome_settings
 *   static const am_param params[] = {
 *       {AM_NUMBER(liquid, "0.5", 0, 1), .help = "How much the rim breathes"},
 *   };  */
#ifndef AM_PARAMS_PARAM_H
#define AM_PARAMS_PARAM_H

#include "amalgam/settings.h"

typedef struct am_section {
    const am_param *params;
    int count;
    size_t size; /* of the struct */
} am_section;

#define AM_SECTION_OF(table)                                                                       \
    {                                                                                              \
        table, sizeof(table) / sizeof(am_param), sizeof(AM_SECTION_TYPE)                           \
    }

#define AM_ROW(kind, name, text)                                                                   \
    .section = AM_SECTION, .key = (name), .type = (kind), .initial = (text)
#define AM_MEMBER(kind, member, text)                                                              \
    AM_ROW(kind, #member, text), .offset = offsetof(AM_SECTION_TYPE, member)
#define AM_WORDS(...)                                                                              \
    (const char *const[])                                                                          \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }

/* The member is a float. */
#define AM_NUMBER(member, text, low, high)                                                         \
    AM_MEMBER(AM_PARAM_NUMBER, member, text), .minimum = (low), .maximum = (high)
/* An int. */
#define AM_INTEGER(member, text, low, high)                                                        \
    AM_MEMBER(AM_PARAM_INTEGER, member, text), .minimum = (low), .maximum = (high)
/* A bool. */
#define AM_SWITCH(member, text) AM_MEMBER(AM_PARAM_SWITCH, member, text)
/* An int: the word's index. */
#define AM_CHOICE(member, text, words) AM_MEMBER(AM_PARAM_CHOICE, member, text), .choices = (words)
/* A uint32_t: 0xAARRGGBB. */
#define AM_COLOR(member, text) AM_MEMBER(AM_PARAM_COLOR, member, text)
/* An am_palette. */
#define AM_PALETTE(member, text)                                                                   \
    AM_MEMBER(AM_PARAM_PALETTE, member, text), .choices = am_palette_names
/* An am_bands. */
#define AM_BANDS(member, text) AM_MEMBER(AM_PARAM_BANDS, member, text)
/* An int: the word's index, or -1 for a path. */
#define AM_NAME_OR_FILE(member, text, words)                                                       \
    AM_MEMBER(AM_PARAM_FILE, member, text), .choices = (words)
/* These two have no member: the caller turns them into am_assets. */
#define AM_FILE(key) AM_ROW(AM_PARAM_FILE, #key, "")
#define AM_TEXT(key, characters) AM_ROW(AM_PARAM_TEXT, #key, ""), .maximum = (characters)

/* The two that every mode has, first in its table, and that mean the same in each. */
#define AM_VISCOSITY(text)                                                                         \
    AM_NUMBER(viscosity, text, 0, 1), .help = "0 runny to 1 honey: fine motion dies first"
#define AM_DAMPING(text)                                                                           \
    AM_NUMBER(damping, text, 0, 20), .unit = "1/s", .curved = true,                                \
                                     .help = "How fast all motion dies; 0 never"

/* Parses `text` into the member of `section`, and its standard spelling into `spelling`. Changes
 * neither on failure. */
bool am_param_parse(const am_param *param, const char *text, void *section,
                    char spelling[AM_VALUE_SIZE], am_error *error);

/* Where `typed` is among the NULL-terminated `words` (which may be NULL), in any case; or -1. */
int am_find_word(const char *typed, const char *const *words);
bool am_same_word(const char *a, const char *b);

#endif
