/* `params`: the parameter tables, for a terminal or as the manual's page. Each mode's own section
 * comes first, then the sections that all modes share. */
#include "cli/commands.h"
#include "io/complaint.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct listing {
    am_settings **defaults; /* one for each mode */
    int first_mode, end_mode;
    bool markdown;
} listing;

static void print_heading(const listing *list, const char *section)
{
    if (list->markdown)
        printf("\n## [%s]\n\n| Key | Default | Range | Unit | Meaning |\n"
               "| --- | --- | --- | --- | --- |\n",
               section);
    else
        printf("\n");
}

static void print_value(const listing *list, const char *value)
{
    printf(list->markdown && *value ? "`%s`" : "%s", *value ? value : "empty");
}

/* A mode may choose its own default for a shared parameter. */
static void print_default(const listing *list, int mode, const am_param *param)
{
    bool several_modes = am_mode_find(param->section) < 0 && list->end_mode > list->first_mode + 1;
    const char *usual = am_settings_text(list->defaults[mode], param);
    print_value(list, usual);
    for (int other = mode + 1; several_modes && other < list->end_mode; other++) {
        const am_param *twin = am_param_find(other, param->section, param->key, NULL);
        const char *value = am_settings_text(list->defaults[other], twin);
        if (strcmp(value, usual) == 0) continue;
        printf(", in %s ", am_mode_name(other));
        print_value(list, value);
    }
}

static void print_param(const listing *list, int mode, const am_param *param)
{
    char range[AM_VALUE_SIZE];
    preset_describe_range(range, param);
    const char *unit = param->unit ? param->unit : "";
    if (list->markdown) {
        printf("| `%s` | ", param->key);
        print_default(list, mode, param);
        printf(" | %s | %s | %s |\n", range, unit, param->help);
    } else {
        printf("%s.%s = ", param->section, param->key);
        print_default(list, mode, param);
        printf("  (%s%s%s)\n    %s\n", range, *unit ? "; " : "", unit, param->help);
    }
}

static void print_sections(const listing *list, int mode, bool own)
{
    const char *section = "";
    for (int i = 0; i < am_param_count(mode); i++) {
        const am_param *param = am_param_at(mode, i);
        if ((am_mode_find(param->section) == mode) != own) continue;
        if (strcmp(section, param->section) != 0) print_heading(list, param->section);
        section = param->section;
        print_param(list, mode, param);
    }
}

static void print_listing(const listing *list)
{
    if (list->markdown)
        puts("# Parameters\n\n"
             "Every key that a [preset](presets.md), `--set SECTION.KEY=VALUE` or a slider can set."
             "\nLengths are in short sides of the window, and times in seconds.\n\n"
             "The program writes this page: `cmake --build build --target parameters`.");
    else
        puts("SECTION.KEY = DEFAULT  (RANGE; UNIT)");
    for (int mode = list->first_mode; mode < list->end_mode; mode++)
        print_sections(list, mode, true);
    print_sections(list, list->first_mode, false);
}

bool run_params(const options *given, am_error *error)
{
    listing list = {
        .defaults = calloc(am_mode_count(), sizeof(am_settings *)),
        .first_mode = given->mode < 0 ? 0 : given->mode,
        .end_mode = given->mode < 0 ? am_mode_count() : given->mode + 1,
        .markdown = given->markdown,
    };
    if (!list.defaults) return complain_no_memory(error);
    bool ok = true;
    for (int mode = list.first_mode; ok && mode < list.end_mode; mode++) {
        list.defaults[mode] = am_settings_create(mode);
        ok = list.defaults[mode] != NULL;
    }
    if (ok) print_listing(&list);
    for (int mode = list.first_mode; mode < list.end_mode; mode++)
        am_settings_destroy(list.defaults[mode]);
    free(list.defaults);
    return ok || complain_no_memory(error);
}
