/* The command line, right and wrong. */
#include "cli/options.h"
#include "support/testing.h"

#include <string.h>

static bool parse(options *parsed, am_error *error, const char *const *words)
{
    int count = 0;
    while (words[count])
        count++;
    return options_parse(parsed, count, words, error);
}

static options accepted(const char *const *words)
{
    options parsed;
    am_error error;
    if (!parse(&parsed, &error, words)) fail_msg("%s", error.message);
    return parsed;
}

static void refused(const char *cause, const char *const *words)
{
    options parsed;
    am_error error;
    assert_false(parse(&parsed, &error, words));
    if (!strstr(error.message, cause)) fail_msg("\"%s\" lacks \"%s\"", error.message, cause);
}

#define LINE(...) ((const char *const[]){"amalgam", __VA_ARGS__, NULL})

TEST(values_follow_an_option_or_an_equals_sign)
{
    options given = accepted(LINE("render", "--mode=CHROME", "--set", "chrome.liquid=0", "--size",
                                  "640x361", "--seconds=1,5", "--simd", "baseline", "-o", "-a.png",
                                  "--seed", "18446744073709551615"));
    assert_int_equal(given.command, COMMAND_RENDER);
    assert_int_equal(given.mode, am_mode_find("chrome"));
    assert_string_equal(given.overrides.items[0], "chrome.liquid=0");
    assert_true(given.width == 640 && given.height == 361 && given.seconds == 1.5);
    assert_true(given.simd == AM_SIMD_BASELINE && given.seed == UINT64_MAX);
    assert_string_equal(given.output, "-a.png");
}

TEST(a_camera_takes_its_device_only_after_an_equals_sign)
{
    options given = accepted(LINE("--camera", "photo.jpg"));
    assert_string_equal(given.camera, "");
    assert_string_equal(given.file, "photo.jpg");
    assert_string_equal(accepted(LINE("--camera=/dev/video2")).camera, "/dev/video2");
}

TEST(two_dashes_end_the_options)
{
    assert_string_equal(accepted(LINE("--", "--help")).file, "--help");
    assert_int_equal(accepted(LINE("render", "--help", "--nonsense")).command, COMMAND_HELP);
}

TEST(a_side_goes_from_16_to_8192)
{
    assert_int_equal(accepted(LINE("--size", "16x8192")).height, 8192);
    assert_int_equal(accepted(LINE("--size", "8192X16")).width, 8192);
    const char *sizes[] = {"15x100", "100x15",  "8193x100", "100x8193",       "100", "x",
                           "-20x20", "20x20x2", "20x20.5",  "4294967396x100", NULL};
    for (const char **size = sizes; *size; size++)
        refused("from 16 to 8192", LINE("--size", *size));
}

TEST(a_word_may_have_40_characters)
{
#define TEN "\u6c34\u6c34\u6c34\u6c34\u6c34\u6c34\u6c34\u6c34\u6c34\u6c34"
    const char *forty = TEN TEN TEN TEN, *one_more = TEN TEN TEN TEN "!";
    assert_string_equal(accepted(LINE("--text", forty)).text, forty);
    refused("40", LINE("--text", one_more));
}

TEST(wrong_usage_is_named)
{
    refused("did you mean --preset", LINE("--presett", "a"));
    refused("did you mean --fullscreen", LINE("--ful"));
    refused("--preset needs NAME|FILE", LINE("--preset"));
    refused("--json takes no value", LINE("bench", "--json=1"));
    refused("--frames is not an option of render", LINE("render", "--frames", "1"));
    refused("did you mean the command render", LINE("rendre", "-o", "a.png"));
    refused("needs -o", LINE("render"));
    refused("needs FILE", LINE("check"));
    refused("belongs to no option", LINE("bench", "chrome"));
    refused("one FILE", LINE("a.png", "b.png"));
    refused("did you mean chrome", LINE("--mode", "crome"));
    refused("SECTION.KEY=VALUE", LINE("--set", "viscosity=0.5"));
    refused("from 0 to 1", LINE("--set", "chrome.viscosity=2"));
    refused("from 1 to 64", LINE("--threads", "0"));
    refused("whole number", LINE("bench", "--frames", "1,000"));
    refused("whole number", LINE("--seed", "-1"));
    refused("a number", LINE("render", "--seconds", "inf"));
    refused("--camera or --video", LINE("--camera", "--video", "a.mp4"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_follow_an_option_or_an_equals_sign),
        cmocka_unit_test(a_camera_takes_its_device_only_after_an_equals_sign),
        cmocka_unit_test(two_dashes_end_the_options),
        cmocka_unit_test(a_side_goes_from_16_to_8192),
        cmocka_unit_test(a_word_may_have_40_characters),
        cmocka_unit_test(wrong_usage_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
