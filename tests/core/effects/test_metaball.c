#include "effects/metaball/swarm.h"
#include "support/rig.h"
#include "support/shapes.h"
#include "support/testing.h"

enum { WIDTH = 640, HEIGHT = 360 };

#define RADIUS 0.1
#define PARKED CUT_OUT "metaball.speed=0;metaball.radius=0.1;metaball.glow=0;"

/* Puts the first two balls on the centre line, `apart` from each other. */
static am_swarm *park(rig *blobs, double apart)
{
    am_swarm *swarm = rig_state(blobs);
    for (int i = 0; i < 2; i++) {
        swarm->balls[i].position = (am_vec2){swarm->world.x / 2 + (float)(apart * (i - 0.5)), 0.5f};
        swarm->balls[i].size = 1;
    }
    return swarm;
}

TEST(a_lone_ball_has_its_radius_in_portrait_and_ultrawide)
{
    const char *const falloffs[] = {"metaball.falloff=inverse", "metaball.falloff=gaussian"};
    for (int i = 0; i < 4; i++) {
        rig blobs = rig_open("metaball", i / 2 ? HEIGHT : 860, i / 2 ? WIDTH : HEIGHT,
                             PARKED "metaball.count=1");
        rig_set(&blobs, falloffs[i % 2]);
        park(&blobs, 0);
        silhouette ball = measure_silhouette(rig_render(&blobs));
        assert_near(ball.least_radius, RADIUS * HEIGHT, 0.3);
        assert_near(ball.most_radius, RADIUS * HEIGHT, 0.3);
        rig_close(&blobs);
    }
}

static void check_merge(const char *falloff, double distance)
{
    rig blobs = rig_open("metaball", WIDTH, HEIGHT, PARKED "metaball.count=2");
    rig_set(&blobs, falloff);
    park(&blobs, 0.99 * distance);
    assert_int_equal(measure_silhouette(rig_render(&blobs)).pieces, 1);
    park(&blobs, 1.01 * distance);
    assert_int_equal(measure_silhouette(rig_render(&blobs)).pieces, 2);
    rig_close(&blobs);
}

/* Midway between them, each gives half of the field that is needed. */
TEST(two_balls_merge_where_the_field_predicts)
{
    check_merge("metaball.falloff=inverse", 2 * RADIUS * sqrt(2));
    check_merge("metaball.falloff=gaussian", 2 * RADIUS * sqrt(1 + log(2)));
}

static double plain_field(const am_swarm *swarm, int count, double radius, am_vec2 point)
{
    double field = 0;
    for (int i = 0; i < count; i++)
        field +=
            pow(radius * swarm->balls[i].size / am_distance(point, swarm->balls[i].position), 2);
    return field;
}

TEST(the_outline_of_a_crowd_is_where_the_whole_sum_is_one)
{
    enum { COUNT = 200 };
    rig blobs = rig_open("metaball", WIDTH, HEIGHT, PARKED "metaball.count=200");
    const double radius = RADIUS * pow(5.1 * WIDTH / HEIGHT / COUNT, 0.57);
    const am_image *image = rig_render(&blobs);
    for (int y = 0; y < HEIGHT; y += 3) {
        for (int x = 0; x < WIDTH; x += 3) {
            double field =
                plain_field(rig_state(&blobs), COUNT, radius,
                            (am_vec2){((float)x + 0.5f) / HEIGHT, ((float)y + 0.5f) / HEIGHT});
            if (fabs(field - 1) > 0.05) assert_int_equal(cover_at(image, x, y) > 0.5, field > 1);
        }
    }
    rig_close(&blobs);
}

TEST(a_hovering_pointer_carves_a_void_that_closes_behind_it)
{
    rig blobs = rig_open("metaball", WIDTH, HEIGHT, PARKED "metaball.count=2");
    park(&blobs, 2 * RADIUS);
    assert_true(cover_at(rig_render(&blobs), WIDTH / 2, HEIGHT / 2) == 1);

    am_engine_touch(blobs.engine, (am_touch){0, 0, AM_TOUCH_MOVE, 0.5f, 0.5f});
    rig_wait(&blobs, 0.5);
    /* Along the centre line, 0.01 / (0.1 - d)² + 0.01 / (0.1 + d)² - 0.004 / d² = 1 at d = 0.041.
     */
    const am_image *image = rig_render(&blobs);
    for (int x = 0; x < 30; x++)
        if (x < 13 || x > 16) assert_true(cover_at(image, WIDTH / 2 + x, HEIGHT / 2) == (x > 16));

    am_engine_release(blobs.engine);
    rig_wait(&blobs, 0.5);
    assert_true(cover_at(rig_render(&blobs), WIDTH / 2, HEIGHT / 2) == 1);
    rig_close(&blobs);
}

TEST(damping_is_a_rate_and_viscosity_shares_motion_without_losing_it)
{
    rig blobs = rig_open("metaball", 64, 36,
                         PARKED "metaball.count=2;metaball.viscosity=0;metaball.damping=2");
    am_ball *balls = park(&blobs, 0.4)->balls;
    balls[0].thrown = (am_vec2){0, 0.2f};
    rig_wait(&blobs, 1);
    assert_near(balls[0].thrown.y, 0.2 * exp(-2), 1e-5);
    assert_true(balls[1].thrown.y == 0);

    rig_set(&blobs, "metaball.viscosity=1;metaball.damping=0");
    rig_wait(&blobs, 1);
    for (int i = 0; i < 2; i++)
        assert_near(balls[i].thrown.y, 0.1 * exp(-2), 1e-4);
    rig_close(&blobs);
}

TEST(yellow_paint_is_never_olive)
{
    rig blobs =
        rig_open("metaball", WIDTH, HEIGHT, PARKED "metaball.count=1;metaball.palette=#ffc020");
    park(&blobs, 0);
    const am_image *image = rig_render(&blobs);
    int shaded = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            uint32_t pixel = am_image_row(image, y)[x];
            double red = pixel >> 16 & 255, green = pixel >> 8 & 255, blue = pixel & 255;
            if (pixel >> 24 < 255 || red > 200 || blue > 24) continue; /* lit, or in a highlight */
            assert_between(green / red, 0.3, 0.62);
            shaded++;
        }
    }
    assert_true(shaded > 100);
    rig_close(&blobs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_ball_has_its_radius_in_portrait_and_ultrawide),
        cmocka_unit_test(two_balls_merge_where_the_field_predicts),
        cmocka_unit_test(the_outline_of_a_crowd_is_where_the_whole_sum_is_one),
        cmocka_unit_test(a_hovering_pointer_carves_a_void_that_closes_behind_it),
        cmocka_unit_test(damping_is_a_rate_and_viscosity_shares_motion_without_losing_it),
        cmocka_unit_test(yellow_paint_is_never_olive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
