/* The ripple mode, as its pictures show it. The wave itself is tested in field/test_wave.c. */
#include "base/random.h"
#include "support/rig.h"
#include "support/testing.h"

enum { WIDTH = 171, HEIGHT = 96 };

#define SMALL "ripple.resolution=96;"
#define MELT                                                                                       \
    SMALL "ripple.feedback=0.86;ripple.damping=0.1;ripple.speed=0.11;ripple.refraction=40;ripple." \
          "caustics=0;"
#define UNLIT "ripple.specular=0;ripple.ink=0;ripple.caustics=0;"

static const am_vec2 left = {0.2f, 0.5f}, right = {0.8f, 0.5f};

/* Random colours under `mask`, on top of `base`. */
static am_image speckles(int width, int height, uint32_t base, uint32_t mask)
{
    am_image image = {0};
    am_random random = {7};
    assert_true(am_image_allocate(&image, width, height));
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            am_image_row(&image, y)[x] = base | (mask & (uint32_t)am_random_bits(&random));
    return image;
}

static rig open_over(am_image picture, const char *changes)
{
    rig toy = rig_open("ripple", WIDTH, HEIGHT, changes);
    toy.assets.picture = am_picture_create(&picture);
    am_image_free(&picture);
    rig_set(&toy, "");
    return toy;
}

static rig open_over_speckles(const char *changes)
{
    return open_over(speckles(WIDTH, HEIGHT, 0xff000000, 0xffffff), changes);
}

static double distortion(rig *toy)
{
    return image_difference(rig_render(toy), am_picture_image(toy->assets.picture));
}

static double share_between(const am_image *image, double low, double high)
{
    int count = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            count += pixel_brightness(image, x, y) >= low && pixel_brightness(image, x, y) <= high;
    return (double)count / (image->width * image->height);
}

TEST(flat_water_leaves_the_picture_unchanged)
{
    const char *looks[] = {
        "", MELT, SMALL "ripple.aberration=1;ripple.refraction=120;ripple.ink=1;ripple.specular=2"};
    for (int i = 0; i < AM_COUNT(looks); i++) {
        rig toy = open_over_speckles(looks[i]);
        rig_wait(&toy, 0.11);
        assert_near(distortion(&toy), 0, 0);
        rig_close(&toy);
    }
}

TEST(a_transparent_picture_lies_on_the_background)
{
    rig toy = open_over(speckles(500, 700, 0x80800000, 0), SMALL "display.background=#0000c8");
    assert_int_equal(am_image_row(rig_render(&toy), 40)[40], 0xff800064);
    rig_close(&toy);
}

TEST(video_takes_the_place_of_the_picture_until_it_ends)
{
    rig toy = open_over_speckles(SMALL);
    am_image frame = speckles(64, 48, 0xff336699, 0);
    assert_true(am_engine_show_frame(toy.engine, &frame, 0, NULL));
    assert_int_equal(am_image_row(rig_render(&toy), HEIGHT - 1)[WIDTH - 1], 0xff336699);
    assert_true(am_engine_show_frame(toy.engine, NULL, 0, NULL));
    assert_near(distortion(&toy), 0, 0);
    am_image_free(&frame);
    rig_close(&toy);
}

/* Over a ramp of one level a pixel, a change of level is a displacement in pixels. */
static double displacement(const char *changes, int channel_shift)
{
    am_image ramp = speckles(WIDTH, HEIGHT, 0, 0);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            am_image_row(&ramp, y)[x] = 0xff000000 | 0x010101u * (uint32_t)x;
    rig toy = open_over(ramp, SMALL UNLIT "pointer.radius=0.1");
    rig_drag(&toy, AM_TOUCH_DOWN, (am_vec2){0.5f, 0.1f}, (am_vec2){0.5f, 0.9f}, 0.3);
    rig_set(&toy, changes);
    const am_image *image = rig_render(&toy);
    double sum = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            sum += pow((int)(am_image_row(image, y)[x] >> channel_shift & 255) - x, 2);
    rig_close(&toy);
    return sqrt(sum / (WIDTH * HEIGHT));
}

TEST(displacement_follows_refraction_and_aberration)
{
    const double plain = displacement("ripple.refraction=60", 8);
    assert_between(plain, 0.5, 10);
    assert_near(displacement("ripple.refraction=120", 8) / plain, 2, 0.05);
    assert_near(displacement("ripple.refraction=60;ripple.aberration=0.5", 16) / plain, 0.5, 0.05);
    assert_near(displacement("ripple.refraction=60;ripple.aberration=0.5", 0) / plain, 1.5, 0.05);
}

TEST(caustics_move_light_about_and_make_little)
{
    rig toy = open_over(speckles(WIDTH, HEIGHT, 0xff808080, 0),
                        SMALL UNLIT "ripple.caustics=1;pointer.radius=0.1");
    rig_stir(&toy, 1.5);
    assert_between(distortion(&toy), 3, 255);
    assert_near(image_brightness(rig_render(&toy)), 128, 4);
    rig_close(&toy);
}

TEST(a_resting_pointer_barely_dents_what_a_fast_one_gashes)
{
    rig toy = open_over_speckles("ripple.resolution=200");
    am_engine_touch(toy.engine, (am_touch){0, 0, AM_TOUCH_DOWN, left.x, left.y});
    rig_wait(&toy, 5);
    const double resting = distortion(&toy);
    am_engine_touch(toy.engine, (am_touch){0.3, 0, AM_TOUCH_MOVE, right.x, right.y});
    rig_wait(&toy, 0.3);
    assert_between(resting, 0.01, distortion(&toy) / 5);
    rig_close(&toy);
}

TEST(melt_survives_two_minutes_of_stirring)
{
    rig toy = rig_open("ripple", WIDTH, HEIGHT, MELT "ripple.picture=agate;pointer.radius=0.1");
    const double resting = image_brightness(rig_render(&toy));
    for (int i = 0; i < 12; i++) {
        rig_stir(&toy, 10);
        const am_image *image = rig_render(&toy);
        assert_near(image_brightness(image), resting, 0.25 * resting);
        assert_between(share_between(image, 6, 249), 0.99, 1);
    }
    rig_close(&toy);
}

TEST(a_melted_picture_heals_exactly_and_comes_to_rest)
{
    rig toy = open_over_speckles(MELT);
    rig_stir(&toy, 2);
    const double melted = distortion(&toy);
    assert_between(melted, 15, 255);
    /* With these the water no longer shows, as if it were flat. */
    rig_set(&toy, UNLIT "ripple.refraction=0");
    rig_wait(&toy, 0.1);
    assert_between(distortion(&toy), 0.3 * melted, melted);
    rig_wait(&toy, 1.4);
    assert_near(distortion(&toy), 0, 0);

    rig_set(&toy, "ripple.refraction=40;ripple.damping=3");
    assert_int_not_equal(am_engine_activity(toy.engine), AM_ACTIVITY_STILL);
    rig_wait(&toy, 12);
    assert_int_equal(am_engine_activity(toy.engine), AM_ACTIVITY_STILL);
    assert_near(distortion(&toy), 0, 0);
    rig_close(&toy);
}

TEST(still_water_is_still_but_rain_and_metal_are_not)
{
    rig toy = rig_open("ripple", WIDTH, HEIGHT, SMALL);
    rig_drag(&toy, AM_TOUCH_DOWN, left, right, 0.4);
    rig_wait(&toy, 9);
    assert_int_equal(am_engine_activity(toy.engine), AM_ACTIVITY_STILL);
    am_image still = rig_snapshot(&toy);
    rig_wait(&toy, 1.01);
    assert_near(image_difference(rig_render(&toy), &still), 0, 0);

    rig_set(&toy, "ripple.surface=metal");
    assert_int_equal(am_engine_activity(toy.engine), AM_ACTIVITY_AMBIENT);
    rig_set(&toy, "ripple.surface=water;ripple.rain=5");
    assert_int_equal(am_engine_activity(toy.engine), AM_ACTIVITY_AMBIENT);
    rig_wait(&toy, 0.5);
    assert_between(image_difference(rig_render(&toy), &still), 1, 255);
    am_image_free(&still);
    rig_close(&toy);
}

TEST(the_flourish_shows_in_the_first_frame)
{
    rig toy = open_over_speckles(SMALL);
    am_engine_flourish(toy.engine);
    assert_between(distortion(&toy), 1, 255);
    rig_close(&toy);
}

TEST(a_resize_keeps_the_waves_and_what_has_melted)
{
    rig toy = rig_open("ripple", WIDTH, HEIGHT, MELT "ripple.picture=agate;pointer.radius=0.15");
    am_image calm = rig_snapshot(&toy);
    rig_stir(&toy, 2);
    am_image stirred = rig_snapshot(&toy);
    rig_resize(&toy, 400, 200);
    rig_resize(&toy, WIDTH, HEIGHT);
    assert_between(image_difference(rig_render(&toy), &stirred), 0,
                   0.3 * image_difference(&calm, &stirred));
    am_image_free(&calm);
    am_image_free(&stirred);
    rig_close(&toy);
}

TEST(the_strongest_refraction_at_the_edges_reads_only_the_picture)
{
    const char *looks[] = {"", "ripple.feedback=0.9", "ripple.aberration=1",
                           "ripple.feedback=0.9;ripple.aberration=1"};
    for (int i = 0; i < AM_COUNT(looks); i++) {
        rig toy = open_over(speckles(WIDTH, HEIGHT, 0xff4080c0, 0), SMALL UNLIT
                            "ripple.refraction=120;ripple.edges=absorb;pointer.force=4");
        rig_set(&toy, looks[i]);
        const am_vec2 corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
        for (int side = 0; side < 4; side++) {
            rig_drag(&toy, AM_TOUCH_DOWN, corners[side], corners[side + 1], 0.21);
            assert_near(distortion(&toy), 0, 0);
        }
        rig_close(&toy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_water_leaves_the_picture_unchanged),
        cmocka_unit_test(a_transparent_picture_lies_on_the_background),
        cmocka_unit_test(video_takes_the_place_of_the_picture_until_it_ends),
        cmocka_unit_test(displacement_follows_refraction_and_aberration),
        cmocka_unit_test(caustics_move_light_about_and_make_little),
        cmocka_unit_test(a_resting_pointer_barely_dents_what_a_fast_one_gashes),
        cmocka_unit_test(melt_survives_two_minutes_of_stirring),
        cmocka_unit_test(a_melted_picture_heals_exactly_and_comes_to_rest),
        cmocka_unit_test(still_water_is_still_but_rain_and_metal_are_not),
        cmocka_unit_test(the_flourish_shows_in_the_first_frame),
        cmocka_unit_test(a_resize_keeps_the_waves_and_what_has_melted),
        cmocka_unit_test(the_strongest_refraction_at_the_edges_reads_only_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
