#include "support/rig.h"
#include "support/shapes.h"
#include "support/testing.h"

enum { SIDE = 500, RADIUS = 200 };

#define RIGID STILL_ROOM "chrome.liquid=0;metal.lean=0;metal.material=silver;"

/* A matcap whose red and green are the normal's x and y, so the picture shows the normals. */
static am_picture *normal_map(void)
{
    am_image image = {0};
    assert_true(am_image_allocate(&image, 256, 256));
    for (uint32_t y = 0; y < 256; y++)
        for (uint32_t x = 0; x < 256; x++)
            am_image_row(&image, (int)y)[x] = 0xff000000 | x << 16 | y << 8;
    am_picture *picture = am_picture_create(&image);
    am_image_free(&image);
    return picture;
}

TEST(a_rigid_ball_has_the_normals_of_a_sphere)
{
    rig ball = rig_open("chrome", SIDE, SIDE, "");
    ball.assets.environment = normal_map();
    rig_set(&ball, RIGID);
    const am_image *image = rig_render(&ball);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            double nx = (x + 0.5 - SIDE / 2.0) / RADIUS, ny = (y + 0.5 - SIDE / 2.0) / RADIUS;
            if (nx * nx + ny * ny > 0.97) continue;
            uint32_t pixel = am_image_row(image, y)[x];
            assert_near((pixel >> 16 & 255) / 127.5 - 1, nx, 0.03);
            assert_near((pixel >> 8 & 255) / 127.5 - 1, ny, 0.03);
        }
    }
    rig_close(&ball);
}

TEST(the_classic_bands_fall_where_the_formula_puts_them)
{
    const double stops[] = {0.42, 0.5, 0.56, 0.72, 2};
    const int colors[] = {0xbadcfc, 0xfcfdff, 0x3e302e, 0xc4ac94, 0x1e1a28};
    rig ball = rig_open("chrome", SIDE, SIDE,
                        RIGID "metal.bands=#badcfc .42 #fcfdff .5 #3e302e .56 #c4ac94 .72 #1e1a28");
    const am_image *image = rig_render(&ball);
    int checked[5] = {0};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            double nx = (x + 0.5 - SIDE / 2.0) / RADIUS, ny = (y + 0.5 - SIDE / 2.0) / RADIUS;
            if (nx * nx + ny * ny > 0.85) continue;
            double v = 0.5 + sqrt(1 - nx * nx - ny * ny) * ny;
            int band = 0;
            while (v >= stops[band])
                band++;
            if (stops[band] - v < 0.015 || (band > 0 && v - stops[band - 1] < 0.015)) continue;
            for (int shift = 0; shift < 24; shift += 8)
                assert_near((int)(am_image_row(image, y)[x] >> shift & 255),
                            colors[band] >> shift & 255, 6);
            checked[band]++;
        }
    }
    for (int band = 0; band < 5; band++)
        assert_true(checked[band] > 1000);
    rig_close(&ball);
}

TEST(the_rim_breathes_by_the_formula)
{
    const double time = 1.5;
    rig ball = rig_open("chrome", SIDE, SIDE, CUT_OUT "chrome.liquid=1");
    rig_wait(&ball, time);
    const am_image *image = rig_render(&ball);
    for (int i = 0; i < 100; i++) {
        double a = AM_TAU * i / 100,
               rim = RADIUS * (1 + 0.09 * sin(3 * a + 1.8 * time) + 0.06 * sin(5 * a - 1.3 * time));
        assert_true(cover_at(image, (int)(SIDE / 2.0 + (rim - 3) * cos(a)),
                             (int)(SIDE / 2.0 + (rim - 3) * sin(a))) == 1);
        assert_true(cover_at(image, (int)(SIDE / 2.0 + (rim + 2) * cos(a)),
                             (int)(SIDE / 2.0 + (rim + 2) * sin(a))) == 0);
    }
    rig_close(&ball);
}

TEST(a_drag_stretches_the_ball_and_it_springs_home)
{
    rig ball = rig_open("chrome", 400, 200, CUT_OUT "chrome.liquid=0");
    rig_drag(&ball, AM_TOUCH_DOWN, (am_vec2){0.55f, 0.5f}, (am_vec2){0.9f, 0.5f}, 0.8);
    silhouette pulled = measure_silhouette(rig_render(&ball));
    assert_between(pulled.centre.x, 230, 330);
    assert_between(pulled.most_radius / pulled.least_radius, 1.4, 3);
    assert_near(pulled.area / (AM_PI * 80 * 80), 1, 0.03);

    rig_wait(&ball, 6);
    silhouette rested = measure_silhouette(rig_render(&ball));
    assert_near(rested.centre.x, 200, 0.5);
    assert_near(rested.least_radius, 80, 0.4);
    assert_near(rested.most_radius, 80, 0.4);

    rig_resize(&ball, 200, 450);
    rested = measure_silhouette(rig_render(&ball));
    assert_near(rested.least_radius, 80, 0.4);
    assert_near(rested.most_radius, 80, 0.4);
    rig_close(&ball);
}

TEST(the_edges_of_the_picture_squash_a_ball_that_is_dragged_into_them)
{
    const am_vec2 corners[] = {{1, 0.5f}, {0, 0}, {0.5f, 1}};
    for (int i = 0; i < AM_COUNT(corners); i++) {
        rig ball = rig_open("chrome", 200, 300, CUT_OUT "chrome.liquid=0");
        rig_drag(&ball, AM_TOUCH_DOWN, (am_vec2){0.5f, 0.5f}, corners[i], 1);
        silhouette pressed = measure_silhouette(rig_render(&ball));
        assert_between(am_distance(pressed.centre, (am_vec2){100, 150}), 5, 80);
        assert_near(pressed.area / (AM_PI * 80 * 80), 1, 0.02);
        rig_close(&ball);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rigid_ball_has_the_normals_of_a_sphere),
        cmocka_unit_test(the_classic_bands_fall_where_the_formula_puts_them),
        cmocka_unit_test(the_rim_breathes_by_the_formula),
        cmocka_unit_test(a_drag_stretches_the_ball_and_it_springs_home),
        cmocka_unit_test(the_edges_of_the_picture_squash_a_ball_that_is_dragged_into_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
