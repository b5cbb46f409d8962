/* Whatever is saved reads back, stands alone and replaces nothing. */
#include "base/random.h"
#include "io/preset.h"
#include "io/span.h"
#include "sandbox.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void set(am_settings *settings, const char *assignment)
{
    am_error error;
    if (!override_apply(assignment, settings, &error)) fail_msg("%s", error.message);
}

static void assert_reads_back(const am_settings *settings)
{
    am_error error;
    char *text = preset_format(settings, &error);
    am_settings *again = preset_parse(text, strlen(text), "p.ini", &error);
    if (!again) fail_msg("%s\nin:\n%s", error.message, text);
    assert_same_settings(settings, again);
    am_settings_destroy(again);
    free(text);
}

TEST(any_numbers_read_back_exactly)
{
    am_random random = {7};
    for (int round = 0; round < 100; round++) {
        int mode = round % am_mode_count();
        am_settings *settings = am_settings_create(mode);
        for (int i = 0; i < am_param_count(mode); i++) {
            const am_param *param = am_param_at(mode, i);
            if (param->type != AM_PARAM_NUMBER) continue;
            double share = round < 20 ? (double)(round < 10) : am_random_between(&random, 0, 1);
            char number[40];
            snprintf(number, sizeof number, "%.12g",
                     param->minimum * (1 - share) + param->maximum * share);
            assert_true(am_settings_set(settings, param, number, NULL));
        }
        assert_reads_back(settings);
        am_settings_destroy(settings);
    }
}

TEST(any_text_reads_back_exactly)
{
    const char *pieces[] = {"a",    " ", ";", "#",  "\"",     "'",
                            "#fff", "=", "[", "\\", "\u201c", "\u00a0"};
    const uint32_t choices = sizeof pieces / sizeof *pieces;
    am_settings *settings = am_settings_create(0);
    for (uint32_t code = 0; code < choices * choices * choices; code++) {
        char assignment[64];
        snprintf(assignment, sizeof assignment, "preset.description=%s%s%s", pieces[code % choices],
                 pieces[code / choices % choices], pieces[code / choices / choices]);
        set(settings, assignment);
        assert_reads_back(settings);
    }
    am_settings_destroy(settings);
}

static void assert_saved_as(const am_settings *settings, const char *name, const char *expected)
{
    char path[PATH_SIZE];
    assert_true(preset_save(path, settings, "out", name, NULL));
    assert_string_equal(path, expected);
}

TEST(saving_gives_a_new_and_harmless_name)
{
    am_settings *settings = am_settings_create(0);
    put_file("out/gold.ini", "mine");
    assert_saved_as(settings, "gold", "out/gold-2.ini");
    assert_saved_as(settings, " gold.INI", "out/gold-3.ini");
    assert_saved_as(settings, "../a: b?", "out/_.-a- b-.ini");
    assert_saved_as(settings, "", "out/preset.ini");
    assert_file_holds("out/gold.ini", "mine");
    assert_int_equal(count_files("out"), 5);
    am_settings_destroy(settings);
}

TEST(a_saved_preset_takes_its_pictures_along)
{
    put_file("private/sky #1.png", "new sky");
    put_file("out/sky #1.png", "old sky");
    am_settings *settings = am_settings_create(0);
    set(settings, "metal.environment=private/sky #1.png");
    assert_saved_as(settings, "a", "out/a.ini");
    assert_saved_as(settings, "b", "out/b.ini");
    am_settings_destroy(settings);
    assert_int_equal(count_files("out"), 4); /* the second save shares the first one's copy */
    assert_file_holds("out/sky #1.png", "old sky");

    assert_int_equal(remove("private/sky #1.png"), 0);
    assert_int_equal(rename("out", "friend"), 0);
    settings = preset_read("friend/b.ini", NULL);
    assert_non_null(settings);
    assert_file_holds(setting(settings, "metal", "environment"), "new sky");
    am_settings_destroy(settings);
}

TEST(what_would_not_read_back_is_not_saved)
{
    char assignment[400] = "preset.description=", path[PATH_SIZE];
    for (int i = 0; i < 100; i++)
        span_copy(assignment + strlen(assignment), 3, span_of("\u00e9"));
    am_settings *settings = am_settings_create(0);
    set(settings, assignment);
    am_error error;
    assert_false(preset_save(path, settings, "out", "a", &error));
    assert_contains(error.message, "190 bytes");
    assert_int_equal(count_files("out"), 0);
    am_settings_destroy(settings);
}

TEST(an_import_keeps_comments_and_is_made_once)
{
    put_file("art/sky.png", "sky");
    put_file("in/p.ini", "; mine\r\n[preset]\r\nmode=chrome\r\n[metal]\r\n"
                         "environment = '../art/sky.png'; blue\r\n");
    char path[PATH_SIZE];
    for (int i = 0; i < 2; i++) {
        assert_true(preset_import(path, "in/p.ini", "out", "p", NULL));
        assert_string_equal(path, "out/p.ini");
    }
    assert_file_holds("out/p.ini", "; mine\r\n[preset]\r\nmode=chrome\r\n[metal]\r\n"
                                   "environment = sky.png ; blue\r\n");
    assert_file_holds("out/sky.png", "sky");

    put_file("in/p.ini", "[preset]\nmode = chrome\n");
    assert_true(preset_import(path, "in/p.ini", "out", "p", NULL));
    assert_string_equal(path, "out/p-2.ini");
    put_file("in/bad.ini", "[preset]\n");
    assert_false(preset_import(path, "in/bad.ini", "out", "bad", NULL));
    assert_int_equal(count_files("out"), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed(any_numbers_read_back_exactly),
        sandboxed(any_text_reads_back_exactly),
        sandboxed(saving_gives_a_new_and_harmless_name),
        sandboxed(a_saved_preset_takes_its_pictures_along),
        sandboxed(what_would_not_read_back_is_not_saved),
        sandboxed(an_import_keeps_comments_and_is_made_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
