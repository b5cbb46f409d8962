#include "engine/settings.h"

#include "effects/effect.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define AM_SECTION "pointer"
#define AM_SECTION_TYPE am_pointer_settings

static const am_param pointer_params[] = {
    {AM_NUMBER(radius, "0.05", 0.005, 0.3), .unit = "short sides", .curved = true,
     .help = "Size of the pointer"},
    {AM_NUMBER(force, "1", 0, 4), .help = "How hard a stroke hits"},
    {AM_NUMBER(hover, "0", 0, 1),
     .help = "Share of that force which a pointer has with no button held"},
};
static const am_section pointer_section = AM_SECTION_OF(pointer_params);

#undef AM_SECTION
#define AM_SECTION "preset"

static const am_param preset_params[] = {
    {AM_TEXT(description, 170), .help = "One line about this preset"},
};
static const am_section preset_section = {preset_params, AM_COUNT(preset_params), 0};

enum { MAX_PARAMS = 64, MAX_SECTION_SIZE = 512 };

struct am_settings {
    int mode;
    struct {
        _Alignas(max_align_t) unsigned char bytes[MAX_SECTION_SIZE];
    } sections[AM_SECTION_COUNT];
    char spellings[MAX_PARAMS][AM_VALUE_SIZE];
};

static const am_section *section_at(int mode, int id)
{
    const am_section *sections[AM_SECTION_COUNT] = {&am_effect_at(mode)->section, &am_metal_section,
                                                    &pointer_section, &am_display_section,
                                                    &preset_section};
    return sections[id];
}

int am_param_count(int mode)
{
    int count = 0;
    for (int id = 0; id < AM_SECTION_COUNT; id++)
        count += section_at(mode, id)->count;
    return count;
}

const am_param *am_param_at(int mode, int index)
{
    int id = 0;
    while (index >= section_at(mode, id)->count)
        index -= section_at(mode, id++)->count;
    return &section_at(mode, id)->params[index];
}

/* Where a parameter of this mode is kept. */
typedef struct place {
    int section, index;
} place;

static place place_of(int mode, const am_param *param)
{
    place found = {0, 0};
    while (strcmp(section_at(mode, found.section)->params->section, param->section) != 0) {
        found.index += section_at(mode, found.section++)->count;
        assert(found.section < AM_SECTION_COUNT && "a parameter of another mode");
    }
    found.index += (int)(param - section_at(mode, found.section)->params);
    return found;
}

static void explain_section(int mode, const char *section, am_error *error)
{
    const char *names[AM_SECTION_COUNT + 1] = {0};
    for (int id = 0; id < AM_SECTION_COUNT; id++)
        names[id] = section_at(mode, id)->params->section;
    const char *near = am_suggest(section, names);
    if (am_mode_find(section) >= 0)
        am_fail(error, "[%s] belongs to another mode; this one is %s", section, am_mode_name(mode));
    else if (near)
        am_fail(error, "there is no section [%.80s]; did you mean [%s]?", section, near);
    else
        am_fail(error, "there is no section [%.80s]; there are [%s], [%s], [%s], [%s] and [%s]",
                section, names[0], names[1], names[2], names[3], names[4]);
}

const am_param *am_param_find(int mode, const char *section, const char *key, am_error *error)
{
    const char *keys[MAX_PARAMS + 1] = {0}, *elsewhere = NULL;
    int key_count = 0;
    for (int i = 0, count = am_param_count(mode); i < count; i++) {
        const am_param *param = am_param_at(mode, i);
        bool here = am_same_word(section, param->section), named = am_same_word(key, param->key);
        if (here && named) return param;
        if (here) keys[key_count++] = param->key;
        if (named && !elsewhere) elsewhere = param->section;
    }
    const char *near = am_suggest(key, keys);
    if (key_count == 0)
        explain_section(mode, section, error);
    else if (elsewhere)
        am_fail(error, "no such key in [%s]: %s belongs in [%s]", section, key, elsewhere);
    else if (near)
        am_fail(error, "no such key in [%s]: %.80s; did you mean %s?", section, key, near);
    else
        am_fail(error, "no such key in [%s]: %.80s; `amalgam params` lists the keys", section, key);
    return NULL;
}

am_settings *am_settings_create(int mode)
{
    assert(am_param_count(mode) <= MAX_PARAMS &&
           am_effect_at(mode)->section.size <= MAX_SECTION_SIZE);
    am_settings *settings = calloc(1, sizeof *settings);
    if (!settings) return NULL;
    settings->mode = mode;
    for (int i = 0; i < am_param_count(mode); i++)
        am_settings_reset(settings, am_param_at(mode, i));
    return settings;
}

am_settings *am_settings_clone(const am_settings *settings)
{
    am_settings *clone = malloc(sizeof *clone);
    if (clone) *clone = *settings;
    return clone;
}

void am_settings_destroy(am_settings *settings)
{
    free(settings);
}
int am_settings_mode(const am_settings *settings)
{
    return settings->mode;
}

const void *am_settings_section(const am_settings *settings, am_section_id section)
{
    return settings->sections[section].bytes;
}

bool am_settings_set(am_settings *settings, const am_param *param, const char *text,
                     am_error *error)
{
    place at = place_of(settings->mode, param);
    return am_param_parse(param, text, settings->sections[at.section].bytes,
                          settings->spellings[at.index], error);
}

void am_settings_reset(am_settings *settings, const am_param *param)
{
    const char *text = param->initial;
    for (const am_override *row = am_effect_at(settings->mode)->overrides; row && row->key; row++)
        if (strcmp(row->section, param->section) == 0 && strcmp(row->key, param->key) == 0)
            text = row->value;
    am_settings_set(settings, param, text, NULL);
}

const char *am_settings_text(const am_settings *settings, const am_param *param)
{
    return settings->spellings[place_of(settings->mode, param).index];
}

static const void *member(const am_settings *settings, const am_param *param)
{
    return settings->sections[place_of(settings->mode, param).section].bytes + param->offset;
}

double am_settings_number(const am_settings *settings, const am_param *param)
{
    const void *value = member(settings, param);
    if (param->type == AM_PARAM_NUMBER) return *(const float *)value;
    if (param->type == AM_PARAM_SWITCH) return *(const bool *)value;
    return *(const int *)value;
}

uint32_t am_settings_color(const am_settings *settings, const am_param *param)
{
    return *(const uint32_t *)member(settings, param);
}
