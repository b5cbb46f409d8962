/* What every mode promises. These walk the table, so a new mode is covered without a word here. */
#include "support/rig.h"
#include "support/shapes.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 240, HEIGHT = 136 };

/* Sets one of the mode's own keys, if it has it. */
static void set_own(rig *toy, const char *key, const char *value)
{
    const int mode = am_settings_mode(toy->settings);
    char change[128];
    snprintf(change, sizeof change, "%s.%s=%s", am_mode_name(mode), key, value);
    if (am_param_find(mode, am_mode_name(mode), key, NULL)) rig_set(toy, change);
}

/* At a modest size, so that tests are quick. */
static rig open_mode(am_engine_def def, int mode)
{
    rig toy = rig_open_with(def, am_mode_name(mode), "");
    set_own(&toy, "dye_resolution", "192");
    set_own(&toy, "velocity_resolution", "64");
    set_own(&toy, "resolution", "136");
    set_own(&toy, "particles", "2000");
    am_engine_reset(toy.engine);
    return toy;
}

static const am_engine_def small = {WIDTH, HEIGHT, .threads = 1, .seed = 5};

/* With nothing moving but what strokes set going. */
static rig open_calm(am_engine_def def, int mode)
{
    rig toy = open_mode(def, mode);
    rig_set(&toy, STILL_ROOM);
    const char *const ambient[] = {"liquid", "swell", "rain", "fade", "curl"};
    for (int i = 0; i < AM_COUNT(ambient); i++)
        set_own(&toy, ambient[i], "0");
    if (strcmp(am_mode_name(mode), "metaball") == 0) set_own(&toy, "speed", "0");
    set_own(&toy, "cohesion", "0");
    return toy;
}

static void slash(const rig *toy)
{
    am_engine_touch(toy->engine, (am_touch){0.05, 0, AM_TOUCH_DOWN, 0.15f, 0.3f});
    am_engine_touch(toy->engine, (am_touch){0.26, 0, AM_TOUCH_MOVE, 0.55f, 0.62f});
    am_engine_touch(toy->engine, (am_touch){0.47, 0, AM_TOUCH_UP, 0.85f, 0.35f});
}

/* How much the picture changes over the next `seconds`. */
static double change_over(rig *toy, double seconds)
{
    am_image before = rig_snapshot(toy);
    am_engine_advance(toy->engine, seconds);
    double change = image_difference(&before, rig_render(toy));
    am_image_free(&before);
    return change;
}

static double motion_after_a_slash(int mode, const char *viscosity, const char *damping)
{
    rig toy = open_calm(small, mode);
    set_own(&toy, "viscosity", viscosity);
    set_own(&toy, "damping", damping);
    slash(&toy);
    rig_wait(&toy, 1.3);
    double motion = 0;
    for (int i = 0; i < 12; i++)
        motion += change_over(&toy, 1.0 / 30);
    rig_close(&toy);
    return motion;
}

TEST(viscosity_and_damping_each_calm_it)
{
    for (int mode = 0; mode < am_mode_count(); mode++) {
        print_message("%s\n", am_mode_name(mode));
        double lively = motion_after_a_slash(mode, "0", "0.3");
        assert_between(lively, 1, INFINITY);
        assert_between(motion_after_a_slash(mode, "1", "0.3") / lively, 0, 0.75);
        assert_between(motion_after_a_slash(mode, "0", "6") / lively, 0, 0.6);
    }
}

static am_image play(am_engine_def def, int mode, int fps)
{
    rig toy = open_mode(def, mode);
    slash(&toy);
    for (int frame = 0; frame < fps; frame++) {
        am_engine_advance(toy.engine, 1.0 / fps);
        if (fps == 144 && frame % 16 == 0) rig_render(&toy); /* which must change nothing */
    }
    am_image image = rig_snapshot(&toy);
    rig_close(&toy);
    return image;
}

static double difference_and_free(const am_image *reference, am_image other)
{
    double difference = image_difference(reference, &other);
    am_image_free(&other);
    return difference;
}

TEST(frame_rate_and_threads_change_no_byte)
{
    const int rates[] = {30, 144, 240};
    for (int mode = 0; mode < am_mode_count(); mode++) {
        print_message("%s\n", am_mode_name(mode));
        am_image reference = play(small, mode, 60);
        for (int i = 0; i < AM_COUNT(rates); i++)
            assert_between(difference_and_free(&reference, play(small, mode, rates[i])), 0, 0);
        for (int threads = 2; threads <= 5; threads += 3) {
            am_engine_def def = small;
            def.threads = threads;
            assert_between(difference_and_free(&reference, play(def, mode, 60)), 0, 0);
        }
        am_image_free(&reference);
    }
}

TEST(simd_paths_agree_to_rounding)
{
    for (int mode = 0; mode < am_mode_count(); mode++) {
        am_engine_def def = small;
        def.simd = AM_SIMD_BASELINE;
        rig fast = open_mode(small, mode), plain = open_mode(def, mode);
        rig_stir(&fast, 0.15);
        rig_stir(&plain, 0.15);
        assert_between(image_difference(rig_render(&fast), rig_render(&plain)), 0, 0.1);
        rig_close(&fast);
        rig_close(&plain);
    }
}

/* If a frame between ticks merely repeated the last, three in four would not change at all. */
TEST(motion_is_even_between_ticks)
{
    for (int mode = 0; mode < am_mode_count(); mode++) {
        print_message("%s\n", am_mode_name(mode));
        rig toy = open_calm(small, mode);
        slash(&toy);
        rig_wait(&toy, 0.9);
        double by_phase[4] = {0}, total = 0;
        for (int frame = 0; frame < 24; frame++)
            by_phase[frame % 4] += change_over(&toy, 1.0 / 240);
        for (int phase = 0; phase < 4; phase++)
            total += by_phase[phase];
        for (int phase = 0; phase < 4; phase++)
            assert_between(by_phase[phase] / total, 0.15, 0.45);
        rig_close(&toy);
    }
}

/* The width over the height of what differs between two pictures, near their centre. */
static double shape_of_change(const am_image *a, const am_image *b)
{
    const int reach = am_mini(a->width, a->height) / 5, middle_x = a->width / 2,
              middle_y = a->height / 2;
    double across = 0, down = 0;
    for (int y = -reach; y < reach; y++) {
        for (int x = -reach; x < reach; x++) {
            if (fabs(pixel_brightness(a, middle_x + x, middle_y + y) -
                     pixel_brightness(b, middle_x + x, middle_y + y)) < 2)
                continue;
            across += (x + 0.5) * (x + 0.5);
            down += (y + 0.5) * (y + 0.5);
        }
    }
    return sqrt(across / down);
}

TEST(a_touch_is_round_in_portrait_and_ultrawide)
{
    const int sizes[][2] = {{200, 356}, {480, 200}};
    for (int n = 0; n < 2 * am_mode_count(); n++) {
        const int mode = n / 2;
        /* Lighting skews what shows on metal; those modes' own tests measure their outlines. */
        if (mode != am_mode_find("ripple") && mode != am_mode_find("fluid")) continue;
        print_message("%s\n", am_mode_name(mode));
        am_engine_def def = {sizes[n % 2][0], sizes[n % 2][1], .threads = 1};
        rig touched = open_calm(def, mode), left = open_calm(def, mode);
        for (int i = 0; i < 2; i++)
            set_own(i ? &touched : &left, "sunrays", "0");
        am_engine_touch(touched.engine, (am_touch){0, 0, AM_TOUCH_DOWN, 0.5f, 0.5f});
        rig_wait(&touched, 0.05);
        rig_wait(&left, 0.05);
        assert_near(shape_of_change(rig_render(&touched), rig_render(&left)), 1, 0.12);
        rig_close(&touched);
        rig_close(&left);
    }
}

TEST(the_first_frame_is_alive)
{
    for (int mode = 0; mode < am_mode_count(); mode++) {
        rig toy = open_mode(small, mode);
        am_engine_flourish(toy.engine);
        const am_image *image = rig_render(&toy);
        int bright = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            bright += pixel_brightness(image, i % WIDTH, i / WIDTH) > 70;
        assert_between(bright, 0.04 * WIDTH * HEIGHT, WIDTH * HEIGHT);
        rig_wait(&toy, 0.3);
        assert_between(change_over(&toy, 0.1), 0.5, 255);
        rig_close(&toy);
    }
}

TEST(resizing_economy_and_a_visit_to_another_mode_keep_the_liquid)
{
    for (int mode = 0; mode < am_mode_count(); mode++) {
        print_message("%s\n", am_mode_name(mode));
        rig toy = open_calm(small, mode);
        am_image untouched = rig_snapshot(&toy);
        slash(&toy);
        rig_wait(&toy, 0.6);
        am_image before = rig_snapshot(&toy);

        am_settings *other = am_settings_create((mode + 1) % am_mode_count());
        assert_true(am_engine_apply(toy.engine, other, NULL, NULL));
        rig_wait(&toy, 0.1);
        rig_set(&toy, "");
        assert_between(image_difference(&before, rig_render(&toy)), 0, 0);

        rig_resize(&toy, 2 * WIDTH, 2 * HEIGHT);
        assert_true(am_engine_set_economy(toy.engine, true, NULL));
        rig_resize(&toy, WIDTH, HEIGHT);
        assert_between(image_difference(&before, rig_render(&toy)) /
                           image_difference(&before, &untouched),
                       0, 0.25);
        am_settings_destroy(other);
        am_image_free(&before);
        am_image_free(&untouched);
        rig_close(&toy);
    }
}

TEST(a_stall_or_a_frame_of_no_length_does_no_harm)
{
    for (int mode = 0; mode < am_mode_count(); mode++) {
        rig stalled = open_mode(small, mode), steady = open_mode(small, mode);
        rig_stir(&stalled, 0.3);
        rig_stir(&steady, 0.3);
        const double odd[] = {0, -1, NAN, 10};
        for (int i = 0; i < AM_COUNT(odd); i++)
            am_engine_advance(stalled.engine, odd[i]);
        rig_wait(&steady, AM_MAX_ADVANCE);
        assert_between(image_difference(rig_render(&stalled), rig_render(&steady)), 0, 0);
        rig_close(&stalled);
        rig_close(&steady);
    }
}

TEST(motion_is_as_fine_after_thirty_days)
{
    for (int mode = 0; mode < am_mode_count(); mode++) {
        print_message("%s\n", am_mode_name(mode));
        rig toy = open_mode(small, mode);
        rig_age(&toy, 30 * 24 * 3600.0);
        rig_stir(&toy, 0.5);
        rig_wait(&toy, 0.4);
        double least = INFINITY, most = 0;
        for (int frame = 0; frame < 20; frame++) {
            double change = change_over(&toy, 1.0 / 60);
            least = fmin(least, change);
            most = fmax(most, change);
        }
        assert_between(most / least, 1, 3);
        rig_close(&toy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(viscosity_and_damping_each_calm_it),
        cmocka_unit_test(frame_rate_and_threads_change_no_byte),
        cmocka_unit_test(simd_paths_agree_to_rounding),
        cmocka_unit_test(motion_is_even_between_ticks),
        cmocka_unit_test(a_touch_is_round_in_portrait_and_ultrawide),
        cmocka_unit_test(the_first_frame_is_alive),
        cmocka_unit_test(resizing_economy_and_a_visit_to_another_mode_keep_the_liquid),
        cmocka_unit_test(a_stall_or_a_frame_of_no_length_does_no_harm),
        cmocka_unit_test(motion_is_as_fine_after_thirty_days),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
