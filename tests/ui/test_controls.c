/* Dials over the whole table of parameters, and the line editor. */
#include "support/testing.h"
#include "ui/dial.h"
#include "ui/prompt.h"

#include <string.h>

static void set(am_settings *settings, const am_param *param, const char *text)
{
    am_error error;
    if (!am_settings_set(settings, param, text, &error)) fail_msg("%s", error.message);
}

static void sweep(am_settings *settings, const dial *slider)
{
    char text[AM_VALUE_SIZE];
    double last = 0;
    for (int step = 0; step <= 200; step++) {
        dial_turn(slider, step / 200.0, text);
        assert_in_range(strlen(text), 1, 7);
        set(settings, slider->param, text);
        assert_between(dial_position(slider), last, 1);
        last = dial_position(slider);
    }
    assert_near(am_settings_number(settings, slider->param), slider->param->maximum, 1e-4);

    int presses = 0;
    for (; dial_position(slider) > 1e-3 && presses < 200; presses++) {
        assert_true(dial_step(slider, -1, false, text));
        set(settings, slider->param, text);
    }
    assert_in_range(presses, 1, 70);
}

TEST(every_slider_rises_through_short_valid_numbers_and_steps_back_down)
{
    for (int mode = 0; mode < am_mode_count(); mode++) {
        am_settings *settings = am_settings_create(mode);
        for (int i = 0; i < am_param_count(mode); i++) {
            dial slider = {.settings = settings, .param = am_param_at(mode, i)};
            if (dial_slides(&slider)) sweep(settings, &slider);
        }
        am_settings_destroy(settings);
    }
}

TEST(a_colour_keeps_its_hue_on_the_way_through_black)
{
    char text[AM_VALUE_SIZE];
    am_settings *settings = am_settings_create(0);
    dial brightness = {settings, am_param_find(0, "metal", "tint", NULL), DIAL_BRIGHTNESS,
                       &(shade){{0}}};
    set(settings, brightness.param, "#ff8040");
    dial_turn(&brightness, 0, text);
    assert_string_equal(text, "#000000");
    set(settings, brightness.param, text);
    dial_turn(&brightness, 1, text);
    assert_string_equal(text, "#ff8040");
    am_settings_destroy(settings);
}

TEST(a_prompt_edits_by_characters_not_bytes)
{
    prompt line = {0};
    prompt_open(&line, "", "replaced");
    prompt_type(&line, "a水é\nsecond line");
    prompt_key(&line, SDLK_LEFT);
    prompt_key(&line, SDLK_BACKSPACE);
    prompt_type(&line, "銀");
    prompt_key(&line, SDLK_DELETE);
    prompt_key(&line, SDLK_DELETE);
    assert_string_equal(line.text, "a銀");
}

TEST(a_prompt_refuses_what_would_overflow_it)
{
    char flood[AM_VALUE_SIZE] = {0};
    memset(flood, 'x', sizeof flood - 1);
    prompt line = {0};
    prompt_type(&line, flood);
    assert_string_equal(line.objection.message, "");
    prompt_type(&line, "y");
    assert_string_not_equal(line.objection.message, "");
    assert_string_equal(line.text, flood);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_slider_rises_through_short_valid_numbers_and_steps_back_down),
        cmocka_unit_test(a_colour_keeps_its_hue_on_the_way_through_black),
        cmocka_unit_test(a_prompt_edits_by_characters_not_bytes),
        cmocka_unit_test(a_prompt_refuses_what_would_overflow_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
