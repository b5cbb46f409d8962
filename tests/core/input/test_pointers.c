#include "input/autoplay.h"
#include "input/pointers.h"
#include "support/testing.h"

#define TICK (1.0 / AM_TICKS_PER_SECOND)

static am_pointers pointers;
static am_strokes strokes;

static int tick(void)
{
    strokes = (am_strokes){.world = {2, 1}, .radius = 0.05f, .force = 1};
    am_pointers_tick(&pointers, &strokes);
    return strokes.count;
}

static void touch(double delay, int64_t id, am_touch_action action, float x, float y)
{
    am_pointers_queue(&pointers, (am_touch){delay, id, action, x, y});
}

TEST(a_drag_is_cut_into_joined_strokes_at_its_true_speed)
{
    am_pointers_release(&pointers);
    touch(0, 7, AM_TOUCH_DOWN, 0.1f, 0.5f);
    touch(10 * TICK, 7, AM_TOUCH_UP, 0.6f, 0.5f);
    for (int i = 0; i < 10; i++) {
        assert_int_equal(tick(), 1);
        assert_near(strokes.items->from.x, 0.2 + 0.1 * i, 1e-5);
        assert_near(strokes.items->to.x, 0.3 + 0.1 * i, 1e-5);
        assert_near(strokes.items->velocity.x, 6, 1e-3);
        assert_int_equal(strokes.items->pressed, i == 0);
    }
    assert_int_equal(tick(), 0);
}

TEST(a_click_within_one_tick_counts)
{
    am_pointers_release(&pointers);
    touch(0.001, 0, AM_TOUCH_RIGHT, 0.5f, 0.5f);
    touch(0.001, 0, AM_TOUCH_UP, 0.5f, 0.5f);
    assert_int_equal(tick(), 1);
    assert_true(strokes.items->pressed && strokes.items->kind == AM_STROKE_PULL);
}

TEST(a_corner_within_one_tick_is_kept_and_fingers_stay_apart)
{
    am_pointers_release(&pointers);
    touch(0, 1, AM_TOUCH_DOWN, 0.1f, 0.1f);
    touch(0, INT64_MAX, AM_TOUCH_DOWN, 0.9f, 0.9f);
    for (int i = 1; i <= 200; i++)
        touch(0, 1, AM_TOUCH_MOVE, 0.1f + 0.001f * (float)am_mini(i, 100),
              0.1f + 0.002f * (float)am_maxi(i - 100, 0));
    int count = tick();
    assert_between(count, 3, 4);
    assert_near(strokes.items[0].to.x, 0.4, 0.02);
    assert_near(strokes.items[count - 2].to.y, 0.3, 1e-5);
    assert_near(strokes.items[count - 1].from.x, 1.8, 1e-5);
    assert_int_not_equal(strokes.items[0].pointer, strokes.items[count - 1].pointer);
}

TEST(a_flood_of_motion_does_not_lose_the_release)
{
    am_pointers_release(&pointers);
    touch(0, 0, AM_TOUCH_DOWN, 0, 0);
    for (int i = 0; i < 3 * AM_MAX_QUEUED_TOUCHES; i++)
        touch(0, 0, AM_TOUCH_MOVE, 0.5f, 0.5f);
    touch(0, 0, AM_TOUCH_UP, 0.5f, 0.5f);
    assert_int_equal(tick(), 1);
    assert_int_equal(strokes.items->kind, AM_STROKE_PUSH);
    assert_int_equal(tick(), 0);
}

TEST(autoplay_stays_in_the_picture_and_never_jerks)
{
    am_autoplay autoplay = {.playing = true};
    am_autoplay_restart(&autoplay, 3);
    am_vec2 velocity = {0};
    int presses = 0;
    for (int i = 0; i < 120 * AM_TICKS_PER_SECOND; i++) {
        strokes = (am_strokes){.world = {1, 1.8f}};
        am_autoplay_tick(&autoplay, &strokes);
        if (strokes.count == 0) continue;
        assert_between(strokes.items->to.x, 0.02, 0.98);
        assert_between(strokes.items->to.y, 0.02, 1.78);
        if (!strokes.items->pressed)
            assert_between(am_distance(strokes.items->velocity, velocity), 0, 0.5);
        presses += strokes.items->pressed;
        velocity = strokes.items->velocity;
    }
    assert_between(presses, 30, 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_is_cut_into_joined_strokes_at_its_true_speed),
        cmocka_unit_test(a_click_within_one_tick_counts),
        cmocka_unit_test(a_corner_within_one_tick_is_kept_and_fingers_stay_apart),
        cmocka_unit_test(a_flood_of_motion_does_not_lose_the_release),
        cmocka_unit_test(autoplay_stays_in_the_picture_and_never_jerks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
