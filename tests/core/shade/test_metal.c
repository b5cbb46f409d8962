/* The metal shader, seen on a rigid chrome ball. */
#include "support/rig.h"
#include "support/shapes.h"
#include "support/testing.h"

enum { SIDE = 200, RADIUS = 80 };

#define BALL STILL_ROOM "chrome.liquid=0;metal.lean=0;metal.material=silver;"

TEST(a_panorama_is_reflected_by_the_law_of_reflection)
{
    am_image panorama = {0}; /* red is longitude and green is latitude */
    assert_true(am_image_allocate(&panorama, 512, 256));
    for (uint32_t y = 0; y < 256; y++)
        for (uint32_t x = 0; x < 512; x++)
            am_image_row(&panorama, (int)y)[x] = 0xff000000 | x / 2 << 16 | y << 8;
    rig ball = rig_open("chrome", SIDE, SIDE, "");
    ball.assets.environment = am_picture_create(&panorama);
    rig_set(&ball, BALL);
    const am_image *image = rig_render(&ball);
    for (int i = 2; i < 50; i++) {
        /* A ray is turned by twice the angle of the normal. */
        double turn = 2 * asin((i + 0.5) / RADIUS) / AM_PI;
        assert_near(am_image_row(image, SIDE / 2)[SIDE / 2 + i] >> 16 & 255, 127.5 + 127.5 * turn,
                    3);
        assert_near(am_image_row(image, SIDE / 2 + i)[SIDE / 2] >> 8 & 255, 127.5 + 255 * turn, 4);
    }
    am_image_free(&panorama);
    rig_close(&ball);
}

TEST(a_plain_table_is_exactly_its_colour_and_shadows_fall_downward)
{
    rig ball =
        rig_open("chrome", 2 * SIDE, SIDE, BALL "display.background=#c8b4a0;display.vignette=0");
    const am_image *image = rig_render(&ball);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < 60; x++)
            assert_int_equal(am_image_row(image, y)[x], 0xffc8b4a0);
    double above = pixel_brightness(image, SIDE, SIDE / 2 - RADIUS - 3),
           below = pixel_brightness(image, SIDE, SIDE / 2 + RADIUS + 2);
    assert_between(below / above, 0.3, 0.9);
    rig_close(&ball);
}

TEST(over_a_transparent_table_colour_is_premultiplied)
{
    const char *const modes[] = {"chrome", "metaball", "mercury"};
    for (int n = 0; n < AM_COUNT(modes); n++) {
        rig toy = rig_open(modes[n], 2 * SIDE, SIDE, "display.background=transparent");
        const am_image *image = rig_render(&toy);
        int clear = 0, solid = 0;
        for (int i = 0; i < 2 * SIDE * SIDE; i++) {
            uint32_t pixel = am_image_row(image, i / (2 * SIDE))[i % (2 * SIDE)];
            for (int shift = 0; shift < 24; shift += 8)
                assert_true((pixel >> shift & 255) <= (pixel >> 24) + 1);
            clear += pixel == 0;
            solid += pixel >> 24 == 255;
        }
        assert_true(clear > SIDE * SIDE / 4 && solid > SIDE * SIDE / 4);
        rig_close(&toy);
    }
}

TEST(no_shade_of_gold_is_olive)
{
    rig ball = rig_open("chrome", SIDE, SIDE, CUT_OUT BALL "metal.material=gold");
    const am_image *image = rig_render(&ball);
    for (int i = 0; i < SIDE * SIDE; i++) {
        uint32_t pixel = am_image_row(image, i / SIDE)[i % SIDE];
        double red = pixel >> 16 & 255, green = pixel >> 8 & 255, blue = pixel & 255;
        if (red < 50 || red > 200 || pixel >> 24 < 255) continue;
        assert_between(60 * (green - blue) / (red - blue), 20, 47); /* the hue; olive is 60 */
    }
    rig_close(&ball);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_panorama_is_reflected_by_the_law_of_reflection),
        cmocka_unit_test(a_plain_table_is_exactly_its_colour_and_shadows_fall_downward),
        cmocka_unit_test(over_a_transparent_table_colour_is_premultiplied),
        cmocka_unit_test(no_shade_of_gold_is_olive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
