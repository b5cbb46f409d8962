/* What the fluid shows: dye, pictures and metal. */
#include "effects/fluid/fluid.h"
#include "support/rig.h"
#include "support/testing.h"

static rig open_small(const char *changes)
{
    rig toy = rig_open("fluid", 256, 144, "fluid.velocity_resolution=48;fluid.dye_resolution=144");
    rig_set(&toy, changes);
    return toy;
}

static void drag_across(rig *toy, am_touch_action button)
{
    rig_drag(toy, button, (am_vec2){0.3f, 0.4f}, (am_vec2){0.6f, 0.6f}, 0.4);
}

static am_tray *tray_of(const rig *toy)
{
    return &((am_fluid *)rig_state(toy))->tray;
}

static double total_ink(const rig *toy)
{
    const am_image *dye = &tray_of(toy)->dye;
    double total = 0;
    for (int y = 0; y < dye->height; y++)
        for (int x = 0; x < dye->width; x++)
            total += (am_image_row(dye, y)[x] & 0xffff) + (am_image_row(dye, y)[x] >> 16);
    return total;
}

typedef bool pixel_test(am_rgb color, float alpha);

static double share_of(const am_image *image, pixel_test *test)
{
    int count = 0;
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = am_image_row(image, y);
        for (int x = 0; x < image->width; x++)
            count += test(am_rgb_unpack(row[x]), (float)(row[x] >> 24) / 255);
    }
    return (double)count / (image->width * image->height);
}

static bool is_white(am_rgb c, float alpha)
{
    return alpha * am_min(c.r, am_min(c.g, c.b)) > 0.94f;
}
static bool is_lit(am_rgb c, float alpha)
{
    return alpha * am_max(c.r, am_max(c.g, c.b)) > 0.3f;
}
static bool is_brighter_than_alpha(am_rgb c, float alpha)
{
    return am_max(c.r, am_max(c.g, c.b)) > alpha;
}
static bool is_partly_clear(am_rgb c, float alpha)
{
    return is_lit(c, 1) && alpha < 0.9f;
}

/* Dark orange or dark yellow. */
static bool is_brown(am_rgb c, float alpha)
{
    return alpha > 0 && c.r > 0.1f && c.r < 0.6f && c.g > 0.4f * c.r && c.g < 1.1f * c.r &&
           c.b < 0.8f * c.g;
}

TEST(a_brisk_drag_clips_under_one_percent_to_white)
{
    rig toy = rig_open("fluid", 640, 360, "");
    rig_stir(&toy, 2);
    assert_between(share_of(rig_render(&toy), is_lit), 0.2, 0.9);
    assert_between(share_of(&toy.image, is_white), 0, 0.01);
    rig_close(&toy);
}

TEST(warm_dye_fades_without_turning_brown)
{
    rig toy = open_small(
        "fluid.palette=#ffe000 #ff7000;fluid.fade=1;fluid.coast=600;display.background=#000");
    rig_stir(&toy, 1);
    for (int second = 0; second < 5; second++) {
        assert_between(share_of(rig_render(&toy), is_brown), 0, 0.001);
        rig_wait(&toy, 1);
    }
    rig_close(&toy);
}

static void assert_all(const am_image *image, uint32_t color)
{
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            assert_int_equal(am_image_row(image, y)[x], color);
}

TEST(empty_canvas_is_exactly_the_background)
{
    rig toy = open_small("display.background=#102030;fluid.fade=5;fluid.coast=600");
    drag_across(&toy, AM_TOUCH_RIGHT);
    assert_all(rig_render(&toy), 0xff102030);
    drag_across(&toy, AM_TOUCH_DOWN);
    assert_between(share_of(rig_render(&toy), is_lit), 0.02, 1);
    rig_wait(&toy, 4);
    assert_all(rig_render(&toy), 0xff102030);
    rig_set(&toy, "display.background=#f4efe4");
    assert_all(rig_render(&toy), 0xfff4efe4);
    rig_set(&toy, "display.background=transparent");
    assert_all(rig_render(&toy), 0);
    rig_close(&toy);
}

TEST(dye_on_a_transparent_table_is_premultiplied)
{
    rig toy = open_small("display.background=transparent;fluid.palette=rainbow");
    rig_stir(&toy, 1);
    assert_between(share_of(rig_render(&toy), is_partly_clear), 0.01, 1);
    assert_between(share_of(&toy.image, is_brighter_than_alpha), 0, 0);
    rig_close(&toy);
}

TEST(dye_fades_at_its_rate)
{
    const struct {
        const char *settings;
        double rate;
    } cases[] = {{"fluid.fade=0", 0}, {"fluid.fade=0.05", 0.05}, {"fluid.fade=1.5", 1.5}};
    for (int i = 0; i < AM_COUNT(cases); i++) {
        rig toy = open_small("fluid.splat_force=0;fluid.coast=600");
        rig_set(&toy, cases[i].settings);
        drag_across(&toy, AM_TOUCH_DOWN);
        rig_wait(&toy, 0.1);
        double before = total_ink(&toy);
        rig_wait(&toy, 2);
        assert_near(log(before / total_ink(&toy)) / 2, cases[i].rate, 0.002 + 0.02 * cases[i].rate);
        rig_close(&toy);
    }
}

/* Plain bilinear steps of half a cell would leave 21% of these stripes. */
TEST(carried_stripes_arrive_sharp_and_in_place)
{
    enum { WIDTH = 256, HEIGHT = 8, STEPS = 80, PERIOD = 16 };
    am_image dye[2] = {{0}};
    am_grid drift[2];
    assert_true(am_image_allocate(&dye[0], WIDTH, HEIGHT) &&
                am_image_allocate(&dye[1], WIDTH, HEIGHT));
    assert_true(am_grids_allocate(drift, 2, (am_size){1, 1}));
    drift[0].cells[0] = 0.5f / WIDTH;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            am_image_row(dye, y)[x] = (uint32_t)(20000 + 10000 * cosf(AM_TAU * (float)x / PERIOD));
    for (int step = 0; step < STEPS; step++)
        am_dye_carry(&(am_cpu){.simd = am_best_simd()},
                     &(am_carry_job){.target = &dye[1 - step % 2],
                                     .source = &dye[step % 2],
                                     .drift = drift,
                                     .seconds = 1});
    for (int x = 96; x < 192; x++)
        assert_near(am_image_row(dye, 4)[x],
                    20000 + 9000 * cos(AM_TAU * (x - STEPS / 2.0) / PERIOD), 500);
    am_grids_free(drift, 2);
    am_image_free(&dye[0]);
    am_image_free(&dye[1]);
}

TEST(frames_between_ticks_lead_up_to_the_next_tick)
{
    rig toy = open_small("");
    rig_stir(&toy, 1);
    rig_wait(&toy, 0.5);
    am_image start = rig_snapshot(&toy);
    am_engine_advance(toy.engine, 0.5 / AM_TICKS_PER_SECOND);
    double half_way = image_difference(&start, rig_render(&toy));
    am_engine_advance(toy.engine, 0.499 / AM_TICKS_PER_SECOND);
    am_image almost = rig_snapshot(&toy);
    am_engine_advance(toy.engine, 0.001 / AM_TICKS_PER_SECOND);
    double whole_way = image_difference(&start, rig_render(&toy));
    assert_between(half_way / whole_way, 0.4, 0.7);
    assert_between(image_difference(&almost, &toy.image) / whole_way, 0, 0.1);
    am_image_free(&start);
    am_image_free(&almost);
    rig_close(&toy);
}

TEST(it_coasts_then_keeps_its_last_picture)
{
    const char *const surfaces[] = {"fluid.surface=dye", "fluid.surface=metal"};
    for (int i = 0; i < AM_COUNT(surfaces); i++) {
        rig toy = open_small(surfaces[i]);
        rig_stir(&toy, 1);
        rig_wait(&toy, 5.5);
        assert_int_equal(am_engine_activity(toy.engine), AM_ACTIVITY_STIRRED);
        rig_wait(&toy, 0.7);
        assert_int_equal(am_engine_activity(toy.engine), AM_ACTIVITY_STILL);
        am_image last = rig_snapshot(&toy);
        assert_between(share_of(&last, is_lit), 0.05, 1);
        rig_wait(&toy, 2.01);
        assert_between(image_difference(&last, rig_render(&toy)), 0, 0);
        drag_across(&toy, AM_TOUCH_RIGHT);
        assert_between(image_difference(&last, rig_render(&toy)), 0.5, 255);
        am_image_free(&last);
        rig_close(&toy);
    }
}

TEST(the_flourish_fills_the_very_first_frame)
{
    rig toy = open_small("");
    am_engine_flourish(toy.engine);
    assert_between(share_of(rig_render(&toy), is_lit), 0.25, 0.8);
    rig_close(&toy);
}

TEST(economy_and_resizing_keep_the_dye)
{
    rig toy = rig_open("fluid", 256, 144, "");
    drag_across(&toy, AM_TOUCH_DOWN);
    am_image before = rig_snapshot(&toy);
    assert_true(am_engine_set_economy(toy.engine, true, NULL));
    assert_int_equal(tray_of(&toy)->drift->height, 96);
    assert_int_equal(tray_of(&toy)->dye.height, 512);
    rig_resize(&toy, 144, 256);
    rig_resize(&toy, 256, 144);
    assert_between(image_difference(&before, rig_render(&toy)), 0,
                   0.05 * image_brightness(&before));
    am_image_free(&before);
    rig_close(&toy);
}

/* Red and blue checks, which would mix to purple. */
static void give_checks(rig *toy, am_image *checks)
{
    assert_true(am_image_allocate(checks, toy->image.width, toy->image.height));
    for (int y = 0; y < checks->height; y++)
        for (int x = 0; x < checks->width; x++)
            am_image_row(checks, y)[x] = (x / 48 + y / 48) % 2 ? 0xffff0000 : 0xff0000ff;
    toy->assets.picture = am_picture_create(checks);
    rig_set(toy, "");
}

static bool is_red(am_rgb c, float alpha)
{
    return alpha * c.r > 0.9f;
}
static bool is_blue(am_rgb c, float alpha)
{
    return alpha * c.b > 0.9f;
}

TEST(a_picture_marbles_without_fading_or_muddying)
{
    rig toy = open_small("fluid.fade=5");
    am_image checks = {0};
    give_checks(&toy, &checks);
    assert_between(image_difference(&checks, rig_render(&toy)), 0, 0.5);
    am_engine_set_autoplay(toy.engine, true);
    rig_wait(&toy, 40);
    assert_between(image_difference(&checks, rig_render(&toy)), 30, 255);
    assert_between(share_of(&toy.image, is_red), 0.2, 0.6);
    assert_between(share_of(&toy.image, is_blue), 0.2, 0.6);
    am_image_free(&checks);
    rig_close(&toy);
}

TEST(a_small_picture_is_a_large_one_shrunk)
{
    rig toy = rig_open("fluid", 640, 512,
                       "fluid.dye_resolution=512;fluid.relief=0;fluid.bloom=0;fluid.sunrays=0");
    am_engine_flourish(toy.engine);
    am_image small = {0}, shrunk = {0};
    assert_true(am_image_allocate(&small, 80, 64) && am_image_allocate(&shrunk, 80, 64));
    am_engine_render(toy.engine, &small);
    assert_true(am_image_resample(&shrunk, rig_render(&toy), AM_FIT_STRETCH));
    assert_between(image_difference(&small, &shrunk), 0, 3.5);
    am_image_free(&small);
    am_image_free(&shrunk);
    rig_close(&toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_brisk_drag_clips_under_one_percent_to_white),
        cmocka_unit_test(warm_dye_fades_without_turning_brown),
        cmocka_unit_test(empty_canvas_is_exactly_the_background),
        cmocka_unit_test(dye_on_a_transparent_table_is_premultiplied),
        cmocka_unit_test(dye_fades_at_its_rate),
        cmocka_unit_test(carried_stripes_arrive_sharp_and_in_place),
        cmocka_unit_test(frames_between_ticks_lead_up_to_the_next_tick),
        cmocka_unit_test(it_coasts_then_keeps_its_last_picture),
        cmocka_unit_test(the_flourish_fills_the_very_first_frame),
        cmocka_unit_test(economy_and_resizing_keep_the_dye),
        cmocka_unit_test(a_picture_marbles_without_fading_or_muddying),
        cmocka_unit_test(a_small_picture_is_a_large_one_shrunk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
