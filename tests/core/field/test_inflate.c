#include "field/inflate.h"
#include "support/testing.h"

enum { ROWS = 240 };

/* Inflates a disc whose centre is off the grid's lines, and returns u. */
static am_grid inflate_disc(am_vec2 centre, float radius, float flatness)
{
    const float cell = 1.0f / ROWS;
    am_grid u, scratch[AM_INFLATE_GRIDS];
    assert_true(am_grids_allocate(&u, 1, (am_size){ROWS, ROWS}));
    assert_true(am_grids_allocate(scratch, AM_INFLATE_GRIDS, (am_size){ROWS / 2, ROWS / 2}));
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < ROWS; x++) {
            float inside =
                radius -
                am_distance((am_vec2){((float)x + 0.5f) * cell, ((float)y + 0.5f) * cell}, centre);
            am_grid_row(&u, y)[x] = erff(inside / (4.5f * cell));
        }
    }
    am_inflate(&(am_cpu){.simd = am_best_simd()},
               &(am_inflation){&u, &u, scratch, cell, flatness, 1e-4f});
    am_grids_free(scratch, AM_INFLATE_GRIDS);
    return u;
}

static double height_at(const am_grid *u, am_vec2 point)
{
    return 2 * sqrt(fmax(am_grid_sample(u, point.x * ROWS - 0.5f, point.y * ROWS - 0.5f), 0));
}

TEST(a_small_disc_becomes_a_hemisphere)
{
    const float radius = 0.035f;
    for (int shift = 0; shift < 5; shift++) {
        am_vec2 centre = {0.5f + 0.0017f * (float)shift, 0.5f + 0.0011f * (float)shift};
        am_grid u = inflate_disc(centre, radius, 0.09f);
        for (int i = 0; i < 90; i++) {
            float out = radius * (float)i / 100;
            double height = height_at(&u, am_add_scaled(centre, am_direction((float)i), out));
            assert_near(height / radius, sqrtf(1 - am_square(out / radius)), 0.03);
        }
        am_grids_free(&u, 1);
    }
}

TEST(a_wide_puddle_goes_flat_at_twice_the_flatness)
{
    am_grid u = inflate_disc((am_vec2){0.5f, 0.5f}, 0.45f, 0.04f);
    for (int i = 0; i < 20; i++)
        assert_near(height_at(&u, (am_vec2){0.5f + 0.01f * (float)i, 0.5f}), 0.08, 0.0015);
    am_grids_free(&u, 1);
}

TEST(the_rim_has_no_stairs)
{
    const am_vec2 centre = {0.503f, 0.498f};
    const float radius = 0.3f, step = 1.0f / ROWS;
    am_grid u = inflate_disc(centre, radius, 0.07f);
    double first = height_at(&u, (am_vec2){centre.x + radius - step, centre.y});
    for (int i = 0; i < 720; i++) {
        am_vec2 way = am_direction(AM_TAU * (float)i / 720);
        assert_near(height_at(&u, am_add_scaled(centre, way, radius - step)) / first, 1, 0.02);
        assert_true(height_at(&u, am_add_scaled(centre, way, radius + 0.1f * step)) == 0);
    }
    am_grids_free(&u, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_disc_becomes_a_hemisphere),
        cmocka_unit_test(a_wide_puddle_goes_flat_at_twice_the_flatness),
        cmocka_unit_test(the_rim_has_no_stairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
