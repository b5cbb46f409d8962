/* Stroke files: what they may say, and that they play alike at any frame rate. */
#include "io/strokes_script.h"
#include "io/text_buffer.h"
#include "sandbox.h"
#include "support/rig.h"

#include <stdlib.h>
#include <string.h>

static strokes *parse(const char *text, am_error *error)
{
    return strokes_parse(text, strlen(text), "s.txt", error);
}

static void expect_refusal(const char *text, const char *message)
{
    am_error error;
    assert_null(parse(text, &error));
    assert_contains(error.message, message);
}

TEST(a_held_pointer_moves_in_a_straight_line)
{
    strokes *script = parse("\ufeff# across\r\n 0 7 DOWN 0 1\r\n\r\n1,0\t7\tup 1 0,5 # done", NULL);
    assert_non_null(script);
    am_touch touches[STROKES_PER_TICK];
    for (int tick = 1; tick <= 60; tick++) {
        int count = strokes_take_tick(script, touches);
        assert_int_equal(count, tick == 1 ? 2 : 1);
        am_touch last = touches[count - 1];
        assert_int_equal(last.action, tick == 60 ? AM_TOUCH_UP : AM_TOUCH_MOVE);
        assert_near(last.x, tick / 60.0, 1e-6);
        assert_near(last.y, 1 - tick / 120.0, 1e-6);
    }
    assert_int_equal(strokes_take_tick(script, touches), 0);
    strokes_destroy(script);
}

TEST(mistakes_are_named)
{
    expect_refusal("0 0 down 0.5", "s.txt:1: expected SECONDS");
    expect_refusal("0 0 down 0.5 0.5 1", "s.txt:1: expected SECONDS");
    expect_refusal("\n0 0 dwon 0.5 0.5", "s.txt:2: no action named \"dwon\"; did you mean down");
    expect_refusal("0 0 down 640 360", "X is a number from 0 to 1");
    expect_refusal("nan 0 down 0 0", "SECONDS is a number");
    expect_refusal("-1 0 down 0 0", "SECONDS is a number");
    expect_refusal("0 0.5 down 0 0", "whole number");
    expect_refusal("2 0 down 0 0\n0 1 down 0 0\n1 0 up 0 0", "s.txt:3: time runs backwards");
}

TEST(sixteen_pointers_may_be_present_at_once)
{
    text_buffer file = {0};
    for (int i = 0; i < AM_MAX_POINTERS; i++)
        text_print(&file, "0 %d down 0 0\n", 100 * i);
    text_print(&file, "1 0 up 0 0\n1 5 down 0 0\n");
    strokes *script = parse(file.text, NULL);
    assert_non_null(script);
    strokes_destroy(script);
    text_print(&file, "1 6 down 0 0\n");
    expect_refusal(file.text, "s.txt:19: too many pointers");
    free(file.text);
}

TEST(a_crowded_tick_still_ends_with_its_release)
{
    text_buffer file = {0};
    for (int i = 0; i < 5000; i++)
        text_print(&file, "0 0 %s 0 0\n", i % 2 ? "move" : "down");
    text_print(&file, "0 0 up 1 1\n");
    strokes *script = parse(file.text, NULL);
    am_touch touches[STROKES_PER_TICK];
    int count = strokes_take_tick(script, touches);
    assert_int_equal(touches[count - 1].action, AM_TOUCH_UP);
    strokes_destroy(script);
    free(file.text);
}

static am_image played(int mode, const char *text, int fps)
{
    rig toy = rig_open(am_mode_name(mode), 96, 64, "");
    strokes *script = parse(text, NULL);
    for (int frame = 0; frame < fps / 2; frame++)
        strokes_advance(script, toy.engine, 1.0 / fps);
    am_image picture = rig_snapshot(&toy);
    strokes_destroy(script);
    rig_close(&toy);
    return picture;
}

TEST(the_frame_rate_changes_nothing)
{
    const char *text = "0.013 0 down 0.3 0.4\n0.25 0 move 0.7 0.6\n0.41 0 up 0.4 0.7\n"
                       "0.1 1 right 0.6 0.3\n0.3 1 up 0.5 0.5\n";
    const int rates[] = {2, 30, 144, 240};
    for (int mode = 0; mode < am_mode_count(); mode++) {
        am_image usual = played(mode, text, 60), untouched = played(mode, "", 60);
        assert_between(image_difference(&usual, &untouched), 0.3, 255);
        for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
            am_image other = played(mode, text, rates[i]);
            assert_between(image_difference(&usual, &other), 0, 0.01);
            am_image_free(&other);
        }
        am_image_free(&usual);
        am_image_free(&untouched);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_pointer_moves_in_a_straight_line),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(sixteen_pointers_may_be_present_at_once),
        cmocka_unit_test(a_crowded_tick_still_ends_with_its_release),
        cmocka_unit_test(the_frame_rate_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
