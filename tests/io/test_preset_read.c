/* Presets as people type them: each gives the clean file's result, or says what is wrong. */
#include "io/preset.h"
#include "sandbox.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TYPED SOURCE_FOLDER "/tests/io/typed-presets/"
#define HEAD "[preset]\nmode = chrome\n"

static am_settings *parse(const char *text, am_error *error)
{
    return preset_parse(text, strlen(text), "p.ini", error);
}

static void expect_setting(const char *text, const char *section, const char *key,
                           const char *value)
{
    am_error error;
    am_settings *settings = parse(text, &error);
    if (!settings) fail_msg("%s\nin:\n%s", error.message, text);
    assert_string_equal(setting(settings, section, key), value);
    am_settings_destroy(settings);
}

static void expect_refusal(const char *text, int line, const char *cause)
{
    am_error error;
    char place[32];
    if (parse(text, &error)) fail_msg("accepted:\n%s", text);
    snprintf(place, sizeof place, "p.ini:%d: ", line);
    assert_contains(error.message, place);
    assert_contains(error.message, cause);
}

TEST(the_typed_files_match_the_clean_one)
{
    const char *files[] = {TYPED "same/bom-crlf.ini",      TYPED "same/capitals.ini",
                           TYPED "same/decimal-comma.ini", TYPED "same/comments-after-values.ini",
                           TYPED "same/indented.ini",      TYPED "same/long-comment.ini",
                           TYPED "same/quoted.ini",        NULL};
    am_settings *clean = preset_read(TYPED "clean.ini", NULL);
    assert_non_null(clean);
    assert_string_equal(setting(clean, "fluid", "viscosity"), "0.35");
    for (const char **file = files; *file; file++) {
        am_settings *typed = preset_read(*file, NULL);
        assert_same_settings(typed, clean);
        am_settings_destroy(typed);
    }
    am_settings_destroy(clean);
}

TEST(the_refused_files_say_where_and_why)
{
    const char *cases[][3] = {
        {TYPED "refused/misspelt-key.ini", ":8: ", "did you mean viscosity"},
        {TYPED "refused/out-of-range.ini", ":8: ", "from 0 to 1"},
        {TYPED "refused/not-a-number.ini", ":8: ", "not a number"},
        {TYPED "refused/trailing-text.ini", ":8: ", "not a number"},
        {TYPED "refused/key-twice.ini", ":10: ", "already set on line 8"},
        {TYPED "refused/open-bracket.ini", ":7: ", "lacks its ]"},
        {TYPED "refused/utf-16.ini", ":1: ", "save it as UTF-8"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        am_error error;
        assert_null(preset_read(cases[i][0], &error));
        for (int part = 0; part < 3; part++)
            assert_contains(error.message, cases[i][part]);
    }
}

TEST(a_number_may_be_typed_in_many_ways)
{
    const char *texts[] = {HEAD "[chrome]\nviscosity=.35",
                           HEAD "[ Chrome ] ; the ball\n\tVISCOSITY\t:\t0,35\t\n",
                           HEAD "[chrome]\nviscosity = 0.35;thick\n",
                           HEAD "[chrome]\nviscosity = 0.35 #add more\n",
                           HEAD "[chrome]\nviscosity = '0.35'# thick\n",
                           HEAD "[chrome]\nviscosity = \u201c0.35\u201d\n",
                           HEAD "[chrome]\n\u00a0viscosity\u00a0=\u00a00.35\u00a0\n",
                           HEAD "[chrome]\nviscosity = 0.35 ; \xe9pais, in Latin-1\n",
                           HEAD "[chrome]\ndamping = 1\n[metal]\n[chrome]\n  viscosity = 0.35\n",
                           "[preset]\rmode = chrome\r[chrome]\rviscosity = 0.35\r",
                           "[chrome]\nviscosity = 0.35\n" HEAD,
                           NULL};
    for (const char **text = texts; *text; text++)
        expect_setting(*text, "chrome", "viscosity", "0.35");
}

TEST(a_hash_starts_a_comment_unless_it_spells_a_color)
{
    expect_setting(HEAD "[metal]\ntint=#F80 #orange\n", "metal", "tint", "#ff8800");
    expect_setting(HEAD "[metal]\nbands = #fff 0,5 #000000 # two\n", "metal", "bands",
                   "#ffffff 0.5 #000000");
    expect_setting(HEAD "description = In #ff8800 # hot\n", "preset", "description", "In #ff8800");
    expect_refusal(HEAD "[metal]\ntint = #ff880\n", 4, "#ff880");
    expect_refusal(HEAD "[metal]\nbands = #fff 0.5 #00g000\n", 4, "#00g000");
    expect_refusal(HEAD "description = C# rocks\n", 3, "quotes");
    expect_refusal(HEAD "description = #1\n", 3, "quotes");
}

TEST(quotes_protect_text)
{
    expect_setting(HEAD "description = \" a ; b # c\" ; d\n", "preset", "description",
                   " a ; b # c");
    expect_setting(HEAD "description = \"a \"\"b\"\"\"\n", "preset", "description", "a \"b\"");
    expect_setting(HEAD "description = It's 1 = 1: yes\n", "preset", "description",
                   "It's 1 = 1: yes");
    expect_refusal(HEAD "description = \"open\n", 3, "closing \"");
    expect_refusal(HEAD "description = \"a\" b\n", 3, "only a comment");
}

TEST(mistakes_are_named)
{
    expect_refusal("", 1, "no mode");
    expect_refusal("mode = chrome\n", 1, "[preset]");
    expect_refusal("[presets]\nmode = chrome\n", 2, "[preset]");
    expect_refusal("[preset]\nmdoe = chrome\n", 2, "did you mean mode");
    expect_refusal("[preset]\nmode = chrom\n", 2, "did you mean chrome");
    expect_refusal(HEAD "MODE = chrome\n", 3, "already set on line 2");
    expect_refusal(HEAD "[fluid]\n", 3, "another mode");
    expect_refusal(HEAD "[metl]\n", 3, "did you mean metal");
    expect_refusal(HEAD "[]\n", 3, "no section");
    expect_refusal(HEAD "[metal] tint = #fff\n", 3, "new line");
    expect_refusal(HEAD "[chrome]\nviscosity 0.3\n", 4, "KEY = VALUE");
    expect_refusal(HEAD "[chrome]\n= 0.3\n", 4, "key is missing");
    expect_refusal(HEAD "[chrome]\nviscosity =\n", 4, "not a number");
    expect_refusal(HEAD "[chrome]\nviscosity = 0.3\n  0.4\n", 5, "KEY = VALUE");
    expect_refusal(HEAD "description = caf\xe9\n", 3, "UTF-8");
    expect_refusal(HEAD "[metal]\nenvironment = studoi\n", 4, "did you mean studio");
    expect_refusal(HEAD "[metal]\nenvironment = gone.png\n", 4, "gone.png");
    expect_refusal(HEAD "[metal]\nenvironment = \\\\server\\a.png\n", 4, "network");
}

TEST(a_line_may_have_190_bytes_and_any_comment)
{
    const int key = (int)strlen("viscosity = 0.5");
    char text[2000];
    snprintf(text, sizeof text, HEAD "[chrome]\n    viscosity = 0.5%0*d ; %0900d\n", 40, 0, 0);
    expect_setting(text, "chrome", "viscosity", "0.5");
    snprintf(text, sizeof text, HEAD "[chrome]\n  viscosity =%*s 0.5\n", PRESET_MAX_LINE - key, "");
    expect_setting(text, "chrome", "viscosity", "0.5");
    snprintf(text, sizeof text, HEAD "[chrome]\nviscosity =%*s 0.5\n", PRESET_MAX_LINE - key + 1,
             "");
    expect_refusal(text, 4, "190 bytes");
}

TEST(a_file_may_have_64_kib)
{
    static char text[PRESET_MAX_BYTES + 1];
    memset(text, ';', sizeof text);
    text[snprintf(text, sizeof text, HEAD)] = ';';
    assert_true(file_write("p.ini", text, PRESET_MAX_BYTES, NULL));
    am_error error;
    am_settings *settings = preset_read("p.ini", &error);
    assert_non_null(settings);
    am_settings_destroy(settings);
    assert_true(file_write("p.ini", text, PRESET_MAX_BYTES + 1, NULL));
    assert_null(preset_read("p.ini", &error));
    assert_contains(error.message, "64 KiB");
}

TEST(paths_are_relative_to_the_preset_and_in_overrides_to_the_working_folder)
{
    put_file("a/sky.png", "inner");
    put_file("sky.png", "outer");
    put_file("a/p.ini", HEAD "[metal]\nenvironment = sky.png\n");
    am_settings *settings = preset_read("a/p.ini", NULL);
    assert_non_null(settings);
    assert_file_holds(setting(settings, "metal", "environment"), "inner");
    assert_true(override_apply("Metal.Environment=sky.png", settings, NULL));
    assert_file_holds(setting(settings, "metal", "environment"), "outer");
    am_settings_destroy(settings);
}

TEST(later_overrides_win_and_other_modes_wait)
{
    overrides list = {0};
    assert_true(overrides_add(&list, "chrome.viscosity=0.2", NULL));
    assert_true(overrides_add(&list, "fluid.viscosity=0.9", NULL));
    assert_true(overrides_add(&list, "chrome.viscosity = 0,4", NULL));
    assert_false(overrides_add(&list, "chrome.viscosity=4", NULL));
    am_settings *settings = parse(HEAD, NULL);
    assert_true(overrides_apply(&list, settings, NULL));
    assert_string_equal(setting(settings, "chrome", "viscosity"), "0.4");
    am_settings_destroy(settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed(the_typed_files_match_the_clean_one),
        sandboxed(the_refused_files_say_where_and_why),
        sandboxed(a_number_may_be_typed_in_many_ways),
        sandboxed(a_hash_starts_a_comment_unless_it_spells_a_color),
        sandboxed(quotes_protect_text),
        sandboxed(mistakes_are_named),
        sandboxed(a_line_may_have_190_bytes_and_any_comment),
        sandboxed(a_file_may_have_64_kib),
        sandboxed(paths_are_relative_to_the_preset_and_in_overrides_to_the_working_folder),
        sandboxed(later_overrides_win_and_other_modes_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
