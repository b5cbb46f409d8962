#include "effects/mercury/mercury.h"
#include "support/rig.h"
#include "support/shapes.h"
#include "support/testing.h"

enum { WIDTH = 480, HEIGHT = 270 };

#define POOL CUT_OUT "mercury.particles=4000;"
#define ALONE POOL "mercury.cohesion=0;"

static am_liquid *liquid_of(const rig *pool)
{
    return &((am_mercury *)rig_state(pool))->table.liquid;
}

/* Lays out `count` particles from `first` as a square at the liquid's own density. */
static void lay_square(const am_liquid *liquid, int first, int count, am_vec2 centre)
{
    const int side = (int)ceil(sqrt(count));
    const float spacing = sqrtf(liquid->area / (float)am_particle_count(liquid)),
                half = (float)(side - 1) / 2;
    for (int i = 0; i < count; i++) {
        const int row = i / side;
        am_set_particle_pair(
            liquid, AM_X, first + i,
            am_add_scaled(centre, (am_vec2){(float)(i % side) - half, (float)row - half}, spacing));
    }
}

static double rms_speed(const am_liquid *liquid)
{
    double sum = 0;
    for (int i = 0; i < am_particle_count(liquid); i++)
        sum += am_square(am_length(am_particle_pair(liquid, AM_VX, i)));
    return sqrt(sum / am_particle_count(liquid));
}

TEST(a_square_relaxes_to_a_disc_of_its_area_by_tension_alone)
{
    for (int portrait = 0; portrait < 2; portrait++) {
        rig pool = rig_open("mercury", portrait ? HEIGHT : 640, portrait ? WIDTH : HEIGHT,
                            ALONE "mercury.amount=0.2");
        lay_square(liquid_of(&pool), 0, 4000, am_scale(liquid_of(&pool)->world, 0.5f));
        silhouette shape = measure_silhouette(rig_render(&pool));
        assert_true(shape.most_radius / shape.least_radius > 1.3);
        rig_wait(&pool, 6);
        shape = measure_silhouette(rig_render(&pool));
        assert_int_equal(shape.pieces, 1);
        assert_between(shape.most_radius / shape.least_radius, 1, 1.05);
        assert_near(shape.area / (0.2 * HEIGHT * HEIGHT), 1, 0.05);
        rig_close(&pool);
    }
}

TEST(two_nearby_drops_become_one_and_ring)
{
    rig pool = rig_open("mercury", WIDTH, HEIGHT, POOL "mercury.amount=0.1");
    lay_square(liquid_of(&pool), 0, 2000, (am_vec2){0.70f, 0.5f});
    lay_square(liquid_of(&pool), 2000, 2000, (am_vec2){1.08f, 0.5f});
    assert_int_equal(measure_silhouette(rig_render(&pool)).pieces, 2);
    bool rang = false;
    for (int i = 0; i < 20; i++) {
        rig_wait(&pool, 0.25);
        rang |= ((am_mercury *)rig_state(&pool))->rings.moving;
    }
    assert_int_equal(measure_silhouette(rig_render(&pool)).pieces, 1);
    assert_true(rang);
    rig_close(&pool);
}

TEST(a_slow_drag_parts_the_pool_and_a_fast_one_throws_beads)
{
    const double seconds[] = {1.5, 0.2};
    const int fewest[] = {2, 8}, most[] = {4, 80};
    for (int i = 0; i < 2; i++) {
        rig pool = rig_open("mercury", WIDTH, HEIGHT, POOL);
        rig_wait(&pool, 9);
        assert_int_equal(measure_silhouette(rig_render(&pool)).pieces, 1);
        rig_drag(&pool, AM_TOUCH_DOWN, (am_vec2){0.2f, 0.5f}, (am_vec2){0.85f, 0.5f}, seconds[i]);
        rig_wait(&pool, 0.25);
        assert_between(measure_silhouette(rig_render(&pool)).pieces, fewest[i], most[i]);
        rig_close(&pool);
    }
}

TEST(a_right_drag_carries_the_pool_and_gravity_drops_it)
{
    rig pool = rig_open("mercury", WIDTH, HEIGHT, POOL "mercury.amount=0.2");
    rig_drag(&pool, AM_TOUCH_RIGHT, (am_vec2){0.5f, 0.5f}, (am_vec2){0.8f, 0.5f}, 1.5);
    assert_near(measure_silhouette(rig_render(&pool)).centre.x / WIDTH, 0.8, 0.05);
    rig_set(&pool, "mercury.gravity=1");
    rig_wait(&pool, 4);
    assert_between(measure_silhouette(rig_render(&pool)).centre.y / HEIGHT, 0.85, 0.95);
    rig_close(&pool);
}

TEST(area_is_kept_through_a_minute_of_violent_stirring)
{
    rig pool = rig_open("mercury", WIDTH, HEIGHT, POOL);
    double area = measure_silhouette(rig_render(&pool)).area;
    for (int i = 0; i < 30; i++) {
        rig_stir(&pool, 2.03);
        assert_near(measure_silhouette(rig_render(&pool)).area / area, 1, 0.1);
    }
    rig_close(&pool);
}

TEST(left_alone_it_comes_to_rest_as_one_pool_clear_of_the_walls)
{
    rig pool = rig_open("mercury", WIDTH, HEIGHT, POOL STILL_ROOM);
    rig_stir(&pool, 3);
    double stirred = rms_speed(liquid_of(&pool));
    rig_wait(&pool, 20);
    assert_between(am_square((float)(rms_speed(liquid_of(&pool)) / stirred)), 0, 1e-4);
    assert_int_equal(am_engine_activity(pool.engine), AM_ACTIVITY_AMBIENT);

    am_image before = rig_snapshot(&pool);
    silhouette shape = measure_silhouette(&before);
    assert_int_equal(shape.pieces, 1);
    assert_between(am_distance(shape.centre, (am_vec2){WIDTH / 2.0f, HEIGHT / 2.0f}), 0, 5);
    rig_wait(&pool, 0.1);
    assert_between(image_difference(&before, rig_render(&pool)), 0, 0.02);
    am_image_free(&before);
    rig_close(&pool);
}

TEST(no_particle_escapes_at_any_corner_of_the_ranges)
{
    const char *const corners[][2] = {
        {"mercury.viscosity=0", "mercury.viscosity=1"},
        {"mercury.damping=0", "mercury.damping=20"},
        {"mercury.tension=0.1", "mercury.tension=3"},
        {"mercury.cohesion=0", "mercury.cohesion=4"},
        {"mercury.gravity=0", "mercury.gravity=3;mercury.drip=1"},
        {"mercury.amount=0.05", "mercury.amount=0.5"},
    };
    for (int corner = 0; corner < 1 << AM_COUNT(corners); corner++) {
        rig pool =
            rig_open("mercury", 40, 30, "mercury.particles=500;mercury.rings=0;pointer.force=4");
        for (int i = 0; i < AM_COUNT(corners); i++)
            rig_set(&pool, corners[i][corner >> i & 1]);
        rig_stir(&pool, 0.4);
        const am_liquid *liquid = liquid_of(&pool);
        for (int i = 0; i < am_particle_count(liquid); i++) {
            assert_between(am_particle_pair(liquid, AM_X, i).x, 0, liquid->world.x);
            assert_between(am_particle_pair(liquid, AM_X, i).y, 0, liquid->world.y);
            assert_between(am_length(am_particle_pair(liquid, AM_VX, i)), 0, 10);
        }
        rig_close(&pool);
    }
}

/* How much wider than high the liquid is, as a difference of variances. */
static double elongation(const am_liquid *liquid)
{
    double sum = 0;
    for (int i = 0; i < am_particle_count(liquid); i++) {
        am_vec2 offset = am_add_scaled(am_particle_pair(liquid, AM_X, i), liquid->world, -0.5f);
        sum += offset.x * offset.x - offset.y * offset.y;
    }
    return sum;
}

/* Rayleigh: an oval drop swings at omega² = 6 tension / R³, and is round after a quarter period. */
TEST(a_drop_swings_at_rayleighs_rate_with_any_number_of_particles)
{
    const char *const counts[] = {"mercury.particles=1000", "mercury.particles=4000",
                                  "mercury.particles=40000"};
    const double area = 0.3, radius = sqrt(area / AM_PI),
                 quarter_period = AM_PI / 2 / sqrt(6 * AM_TENSION / pow(radius, 3));
    for (int n = 0; n < AM_COUNT(counts); n++) {
        rig pool = rig_open("mercury", WIDTH, HEIGHT,
                            ALONE "mercury.amount=0.3;mercury.damping=0;mercury.viscosity=0");
        rig_set(&pool, counts[n]);
        const am_liquid *liquid = liquid_of(&pool);
        for (int i = 0, count = am_particle_count(liquid); i < count; i++) {
            am_vec2 seed = am_scale(am_direction(am_phase(i, 2.39996323)),
                                    (float)(radius * sqrt((i + 0.5) / count)));
            am_set_particle_pair(
                liquid, AM_X, i,
                am_add_scaled((am_vec2){1.2f * seed.x, seed.y / 1.2f}, liquid->world, 0.5f));
        }
        int ticks = 0;
        for (; elongation(liquid) > 0 && ticks < 300; ticks++)
            rig_wait(&pool, AM_TICK);

        assert_near(ticks * AM_TICK / quarter_period, 1, 0.15);
        assert_near(measure_silhouette(rig_render(&pool)).area / (area * HEIGHT * HEIGHT), 1, 0.05);
        rig_close(&pool);
    }
}

/* "OI": a ring with an open counter, and a bar. How far inside it a point is, in its height. */
static float inside_word(float x, float y)
{
    float ring = 0.11f - fabsf(am_distance((am_vec2){x, y}, (am_vec2){0.5f, 0.5f}) - 0.39f);
    return am_max(ring, am_min(0.11f - fabsf(x - 1.39f), 0.5f - fabsf(y - 0.5f)));
}

static am_picture *word(void)
{
    am_image image = {0};
    assert_true(am_image_allocate(&image, 600, 400));
    for (int y = 0; y < 400; y++)
        for (int x = 0; x < 600; x++)
            am_image_row(&image, y)[x] =
                (uint32_t)(255 * am_clamp(0.5f + 400 * inside_word(((float)x + 0.5f) / 400,
                                                                   ((float)y + 0.5f) / 400),
                                          0, 1))
                << 24;
    am_picture *picture = am_picture_create(&image);
    am_image_free(&image);
    return picture;
}

/* Returns intersection over union. `roughness` is how far the ring's edges stray, in pixels. */
static double overlap_with_word(const am_image *image, double *roughness)
{
    const float height = 0.7f * HEIGHT; /* as it is fitted */
    double both = 0, either = 0, least = INFINITY, most = -INFINITY;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            float across = ((float)x + 0.5f - WIDTH / 2.0f) / height + 0.75f;
            double inside = height *
                            inside_word(across, ((float)y + 0.5f - HEIGHT / 2.0f) / height + 0.5f),
                   cover = cover_at(image, x, y);
            both += cover > 0.5 && inside > 0;
            either += cover > 0.5 || inside > 0;
            if (across > 1.1f || cover < 0.2 || cover > 0.8) continue;
            least = fmin(least, inside - cover);
            most = fmax(most, inside - cover);
        }
    }
    *roughness = most - least;
    return both / either;
}

TEST(a_word_forms_crisply_and_forms_again_after_a_smash)
{
    rig pool = rig_open("mercury", WIDTH, HEIGHT, POOL);
    pool.assets.shape = word();
    rig_set(&pool, "pointer.radius=0.1");
    am_engine_reset(pool.engine);
    assert_true(measure_silhouette(rig_render(&pool)).pieces > 20);

    double roughness;
    for (int round = 0; round < 2; round++) {
        rig_wait(&pool, 4);
        assert_between(overlap_with_word(rig_render(&pool), &roughness), 0.95, 1);
        assert_between(roughness, 0, 1);
        rig_stir(&pool, 1.5);
        assert_between(overlap_with_word(rig_render(&pool), &roughness), 0, 0.7);
    }

    am_picture_release(pool.assets.shape);
    pool.assets.shape = NULL;
    rig_set(&pool, "");
    rig_wait(&pool, 14);
    silhouette shape = measure_silhouette(rig_render(&pool));
    assert_int_equal(shape.pieces, 1);
    assert_near(shape.area / (0.42 * HEIGHT * HEIGHT), 1, 0.05);
    rig_close(&pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_square_relaxes_to_a_disc_of_its_area_by_tension_alone),
        cmocka_unit_test(two_nearby_drops_become_one_and_ring),
        cmocka_unit_test(a_slow_drag_parts_the_pool_and_a_fast_one_throws_beads),
        cmocka_unit_test(a_right_drag_carries_the_pool_and_gravity_drops_it),
        cmocka_unit_test(area_is_kept_through_a_minute_of_violent_stirring),
        cmocka_unit_test(left_alone_it_comes_to_rest_as_one_pool_clear_of_the_walls),
        cmocka_unit_test(no_particle_escapes_at_any_corner_of_the_ranges),
        cmocka_unit_test(a_drop_swings_at_rayleighs_rate_with_any_number_of_particles),
        cmocka_unit_test(a_word_forms_crisply_and_forms_again_after_a_smash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
