/* Following movement, in generated video: discs that cross a noisy, textured, still scene. */
#include "base/random.h"
#include "input/motion.h"
#include "support/rig.h"
#include "support/testing.h"

enum { WIDTH = 320, HEIGHT = 180, MAX_SEEN = 1024 };

static const am_vec2 landscape = {(float)WIDTH / HEIGHT, 1};

/* Lengths are in short sides of the frame. */
typedef struct disc {
    am_vec2 start, velocity;
    float radius;
} disc;

typedef struct film {
    disc discs[2];
    float seconds, rate;
    float noise;   /* levels either way */
    float flicker; /* the share by which exposure swings */
    bool cutting;  /* the scene is a different one every few frames */
} film;

typedef struct sighting {
    int count;
    am_stroke strokes[MAX_SEEN];
} sighting;

static float scenery(am_vec2 at)
{
    float shelves = sinf(23 * at.x) * sinf(17 * at.y + 3 * at.x) > 0.3f ? 30 : 0;
    return 50 + 25 * at.x + shelves + 10 * sinf(70 * at.x + 50 * at.y);
}

static void shoot(const film *script, int frame, am_image *image)
{
    assert_true(am_image_allocate(image, WIDTH, HEIGHT));
    am_random random = {(uint64_t)frame};
    const float time = (float)frame / script->rate,
                exposure = 1 + script->flicker * sinf(2.1f * (float)frame);
    const int shot = script->cutting ? frame / 4 : 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            am_vec2 at = {((float)x + 0.5f) / HEIGHT, ((float)y + 0.5f) / HEIGHT};
            float level = scenery((am_vec2){at.x, at.y + 0.37f * (float)shot});
            for (const disc *mover = script->discs; mover < script->discs + 2; mover++)
                if (am_distance(at, am_add_scaled(mover->start, mover->velocity, time)) <
                    mover->radius)
                    level = 210;
            level = level * exposure + am_random_between(&random, -script->noise, script->noise);
            am_image_row(image, y)[x] = 0xff000000 | 0x010101u * (uint32_t)am_clamp(level, 0, 255);
        }
    }
}

static void watch(sighting *seen, film script, am_vec2 world)
{
    static am_strokes strokes;
    am_motion motion = {0};
    am_image image = {0};
    assert_true(am_motion_flow_prepare(&motion.flow, (am_size){WIDTH, HEIGHT}));
    seen->count = 0;
    for (int tick = 0, frame = 0; (float)tick < 60 * script.seconds; tick++) {
        for (; (float)frame * 60 <= (float)tick * script.rate; frame++) {
            shoot(&script, frame, &image);
            am_motion_watch(&motion, am_best_simd(), &image, 1 / script.rate);
        }
        strokes = (am_strokes){world, .radius = 0.05f, .force = 1};
        am_motion_tick(&motion, &strokes);
        for (int i = 0; i < strokes.count; i++)
            seen->strokes[seen->count++] = strokes.items[i];
    }
    am_image_free(&image);
    am_motion_free(&motion);
}

static film crossing(float speed, float radius, float rate)
{
    return (film){
        {{{0.3f, 0.4f}, {speed, 0}, radius}}, am_min(1.2f / speed, 1.5f), rate, .noise = 12};
}

static am_stroke mean_stroke(film script)
{
    static sighting seen;
    watch(&seen, script, landscape);
    assert_true(seen.count > 0);
    am_stroke mean = {0};
    for (int i = 0; i < seen.count; i++) {
        mean.velocity =
            am_add_scaled(mean.velocity, seen.strokes[i].velocity, 1 / (float)seen.count);
        mean.radius += seen.strokes[i].radius / (float)seen.count;
        mean.force += seen.strokes[i].force / (float)seen.count;
    }
    return mean;
}

TEST(a_disc_leaves_one_unbroken_wake_along_its_path)
{
    const film films[] = {crossing(1, 0.09f, 30), crossing(0.25f, 0.09f, 60),
                          crossing(3, 0.09f, 30), crossing(1, 0.04f, 24),
                          crossing(1, 0.12f, 15), crossing(2, 0.09f, 120)};
    for (const film *script = films; script < films + AM_COUNT(films); script++) {
        static sighting seen;
        watch(&seen, *script, landscape);
        assert_true(seen.count > 0);
        for (int i = 0; i < seen.count; i++) {
            assert_near(seen.strokes[i].to.y, 0.4, 0.03);

            if (i > 0)
                assert_near(am_distance(seen.strokes[i].from, seen.strokes[i - 1].to), 0, 1e-5);
        }
        const float speed = script->discs[0].velocity.x, lag = 0.05f + 2 * speed / script->rate;
        assert_near(seen.strokes[0].from.x, 0.3, lag);
        assert_near(seen.strokes[seen.count - 1].to.x, 0.3 + speed * script->seconds, lag);
    }
}

TEST(faster_and_larger_movement_hits_harder)
{
    const am_stroke slow = mean_stroke(crossing(0.5f, 0.06f, 30)),
                    fast = mean_stroke(crossing(2, 0.06f, 30));
    assert_near(slow.velocity.x, 0.5, 0.08);
    assert_near(fast.velocity.x, 2, 0.3);
    const am_stroke large = mean_stroke(crossing(0.5f, 0.15f, 30));
    assert_between(large.radius / slow.radius, 1.4, 3);
    assert_between(large.force / slow.force, 1.2, 3);
}

TEST(two_hands_act_apart)
{
    static sighting seen;
    watch(&seen,
          (film){{{{0.3f, 0.25f}, {1, 0}, 0.08f}, {{1.5f, 0.75f}, {-1, 0}, 0.08f}},
                 1.2f,
                 30,
                 .noise = 12},
          landscape);
    float travel[2] = {0};
    for (const am_stroke *stroke = seen.strokes; stroke < seen.strokes + seen.count; stroke++) {
        int hand = stroke->pointer - AM_POINTER_VIDEO;
        assert_in_range(hand, 0, 1);
        assert_near(stroke->to.y, hand ? 0.75 : 0.25, 0.03);
        travel[hand] += stroke->to.x - stroke->from.x;
    }
    assert_near(travel[0], 1.1, 0.12);
    assert_near(travel[1], -1.1, 0.12);
}

TEST(noise_exposure_cuts_and_a_still_hand_do_nothing)
{
    const disc still = {{0.8f, 0.5f}, {0, 0}, 0.1f};
    const film films[] = {{{still}, 1, 30, .noise = 45},
                          {{still}, 1, 30, .noise = 0, .flicker = 0.15f},
                          {{still}, 1, 30, .noise = 12, .flicker = 0.6f},
                          {{still}, 1, 30, .noise = 12, .cutting = true}};
    for (int i = 0; i < AM_COUNT(films); i++) {
        static sighting seen;
        watch(&seen, films[i], landscape);
        assert_int_equal(seen.count, 0);
    }
}

TEST(a_hand_is_followed_while_the_exposure_changes)
{
    film script = crossing(1, 0.09f, 30);
    script.flicker = 0.15f;
    assert_near(mean_stroke(script).velocity.x, 1, 0.15);
}

TEST(strokes_land_where_a_cropped_frame_shows_the_movement)
{
    static sighting seen;
    watch(&seen, crossing(1, 0.09f, 30), (am_vec2){1, 2});
    const am_stroke *last = &seen.strokes[seen.count - 1];
    assert_near(last->to.y, 0.8, 0.06);
    assert_near(last->to.x, 0.5 + 2 * (1.47 - landscape.x / 2), 0.15);
}

/* What a film has done to the liquid, once the film itself is taken away. */
static am_image after_film(const char *mode, film script)
{
    rig toy = rig_open(mode, 160, 90, "");
    am_image frame = {0};
    for (int i = 0; (float)i < script.seconds * script.rate; i++) {
        shoot(&script, i, &frame);
        assert_true(am_engine_show_frame(toy.engine, &frame, 1 / script.rate, NULL));
        rig_wait(&toy, 1 / script.rate);
    }
    assert_true(am_engine_show_frame(toy.engine, NULL, 0, NULL));
    am_image picture = rig_snapshot(&toy);
    am_image_free(&frame);
    rig_close(&toy);
    return picture;
}

TEST(movement_touches_the_liquid_in_every_mode)
{
    film moving = {{{{0.4f, 0.5f}, {2, 0}, 0.1f}}, 0.5f, 30, .noise = 12}, still = moving;
    still.discs[0].velocity.x = 0;
    for (int mode = 0; mode < am_mode_count(); mode++) {
        am_image touched = after_film(am_mode_name(mode), moving),
                 alone = after_film(am_mode_name(mode), still);
        assert_between(image_difference(&touched, &alone), 0.3, 255);
        am_image_free(&touched);
        am_image_free(&alone);
    }
}

TEST(frames_may_change_size_and_be_any_shape)
{
    const am_size sizes[] = {{1, 1}, {3, 900}, {4000, 2}, {33, 17}, {640, 480}};
    rig toy = rig_open("ripple", 48, 32, "ripple.feedback=0.8;ripple.resolution=32");
    am_image frame = {0};
    am_random random = {1};
    for (int i = 0; i < 4 * AM_COUNT(sizes); i++) {
        assert_true(am_image_allocate(&frame, sizes[i / 4].width, sizes[i / 4].height));
        for (int y = 0; y < frame.height; y++)
            for (int x = 0; x < frame.width; x++)
                am_image_row(&frame, y)[x] = 0xff404040 | (uint32_t)am_random_bits(&random);
        assert_true(am_engine_show_frame(toy.engine, &frame, i % 3 ? 0.03 : 0, NULL));
        rig_wait(&toy, 0.03);
        assert_between(image_brightness(rig_render(&toy)), 60, 255);
    }
    am_image_free(&frame);
    rig_close(&toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_leaves_one_unbroken_wake_along_its_path),
        cmocka_unit_test(faster_and_larger_movement_hits_harder),
        cmocka_unit_test(two_hands_act_apart),
        cmocka_unit_test(noise_exposure_cuts_and_a_still_hand_do_nothing),
        cmocka_unit_test(a_hand_is_followed_while_the_exposure_changes),
        cmocka_unit_test(strokes_land_where_a_cropped_frame_shows_the_movement),
        cmocka_unit_test(movement_touches_the_liquid_in_every_mode),
        cmocka_unit_test(frames_may_change_size_and_be_any_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
