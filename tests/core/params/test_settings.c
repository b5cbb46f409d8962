#include "amalgam/amalgam.h"
#include "base/maths.h"
#include "support/testing.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>

TEST(every_default_is_valid_and_reads_back_as_itself)
{
    for (int mode = 0; mode < am_mode_count(); mode++) {
        am_settings *settings = am_settings_create(mode);
        assert_string_equal(am_param_at(mode, 0)->key, "viscosity");
        assert_string_equal(am_param_at(mode, 1)->key, "damping");
        for (int i = 0; i < am_param_count(mode); i++) {
            const am_param *param = am_param_at(mode, i);
            assert_ptr_equal(am_param_find(mode, param->section, param->key, NULL), param);
            assert_true(strlen(param->help) > 0);
            char text[AM_VALUE_SIZE];
            snprintf(text, sizeof text, "%s", am_settings_text(settings, param));
            assert_true(am_settings_set(settings, param, param->initial, NULL));
            assert_true(am_settings_set(settings, param, text, NULL));
            assert_string_equal(am_settings_text(settings, param), text);
        }
        am_settings_destroy(settings);
    }
}

typedef struct example {
    const char *mode, *section, *key, *typed;
    const char *result; /* the spelling, or part of the refusal */
} example;

static void check(const example *row, bool accepted)
{
    int mode = am_mode_find(row->mode);
    am_settings *settings = am_settings_create(mode), *before = am_settings_create(mode);
    am_error error;
    const am_param *param = am_param_find(mode, row->section, row->key, &error);
    if ((param && am_settings_set(settings, param, row->typed, &error)) != accepted)
        fail_msg("%s = %s", row->key, row->typed);
    if (accepted) assert_string_equal(am_settings_text(settings, param), row->result);
    if (!accepted && !strstr(error.message, row->result)) fail_msg("%s", error.message);
    if (!accepted && param)
        assert_string_equal(am_settings_text(settings, param), am_settings_text(before, param));
    am_settings_destroy(settings);
    am_settings_destroy(before);
}

TEST(values_as_people_type_them_get_one_spelling)
{
    static const example rows[] = {
        {"chrome", "CHROME", "Viscosity", "0,350", "0.35"},
        {"chrome", "chrome", "damping", "+1.5e0", "1.5"},
        {"chrome", "chrome", "damping", "-0", "0"},
        {"chrome", "chrome", "damping", "1,250", "1.25"},
        {"chrome", "chrome", "liquid", "0.123456789", "0.12345679"},
        {"chrome", "metal", "tint", "#F80", "#ff8800"},
        {"chrome", "metal", "material", "GOLD", "gold"},
        {"chrome", "metal", "bands", "#fff  0,5\t#000", "#ffffff 0.5 #000000"},
        {"chrome", "display", "background", "Transparent", "transparent"},
        {"chrome", "display", "resolution", "AUTO", "auto"},
        {"metaball", "metaball", "count", "12.0", "12"},
        {"metaball", "metaball", "palette", "#f00 #00FF00", "#ff0000 #00ff00"},
        {"mercury", "mercury", "text", "ртуть; #1", "ртуть; #1"},
    };
    for (int i = 0; i < AM_COUNT(rows); i++)
        check(&rows[i], true);
}

TEST(a_refusal_names_the_cause_and_changes_nothing)
{
    static const example rows[] = {
        {"chrome", "chrome", "viscosity", "1.01", "from 0 to 1"},
        {"chrome", "chrome", "viscosity", "nan", "not a number"},
        {"chrome", "chrome", "viscosity", "0x1", "not a number"},
        {"chrome", "chrome", "viscosity", "", "not a number"},
        {"chrome", "chrome", "damping", "1e999", "from 0 to 20"},
        {"chrome", "chrome", "viscocity", "0", "did you mean viscosity"},
        {"chrome", "chrome", "tint", "#fff", "belongs in [metal]"},
        {"chrome", "fluid", "curl", "1", "another mode"},
        {"chrome", "metl", "tint", "#fff", "did you mean [metal]"},
        {"chrome", "metal", "material", "glod", "did you mean gold"},
        {"chrome", "metal", "tint", "#ff88", "#ff8800"},
        {"chrome", "metal", "bands", "#fff 0.6 #000 0.4 #fff", "rising"},
        {"chrome", "metal", "bands", "#fff 0.6", "end with a colour"},
        {"mercury", "mercury", "particles", "4,000", "ambiguous"},
        {"mercury", "mercury", "particles", "4000.5", "whole number"},
        {"mercury", "mercury", "text", "caf\xe9", "UTF-8"},
        {"mercury", "mercury", "text", "12345678901234567890123456789012345678901", "limit is 40"},
    };
    for (int i = 0; i < AM_COUNT(rows); i++)
        check(&rows[i], false);
}

TEST(a_host_whose_locale_has_a_decimal_comma_gets_the_same_numbers)
{
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8")) skip();
    int mode = am_mode_find("chrome");
    const am_param *viscosity = am_param_at(mode, 0), *damping = am_param_at(mode, 1);
    am_settings *settings = am_settings_create(mode);
    bool accepted = am_settings_set(settings, damping, "2,5", NULL);
    assert_non_null(setlocale(LC_NUMERIC, "C"));
    assert_true(accepted);
    assert_near(am_settings_number(settings, viscosity), 0.15, 1e-6);
    assert_string_equal(am_settings_text(settings, damping), "2.5");
    am_settings_destroy(settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_default_is_valid_and_reads_back_as_itself),
        cmocka_unit_test(values_as_people_type_them_get_one_spelling),
        cmocka_unit_test(a_refusal_names_the_cause_and_changes_nothing),
        cmocka_unit_test(a_host_whose_locale_has_a_decimal_comma_gets_the_same_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
