/* The wave against what the wave equation predicts. */
#include "field/wave.h"
#include "support/testing.h"

#define TICK (1.0f / 60)

static const am_vec2 square = {1, 1}, middle = {0.5f, 0.5f};
static am_cpu cpu;

static am_wave make_wave(am_vec2 world, int resolution)
{
    am_wave wave = {0};
    assert_true(am_wave_resize(&cpu, &wave, world, resolution));
    return wave;
}

static void run(am_wave *wave, am_wave_medium medium, int ticks)
{
    for (int i = 0; i < ticks; i++)
        am_wave_advance(&cpu, wave, &medium, TICK);
}

static float height_at(const am_wave *wave, am_vec2 point)
{
    const am_grid *grid = am_wave_heights(&cpu, wave, 0);
    return am_grid_sample(grid, point.x / wave->world.x * (float)grid->width - 0.5f,
                          point.y / wave->world.y * (float)grid->height - 0.5f);
}

/* The mean distance from the middle along one ray, weighted toward the ripples with most energy. */
static float ring_radius(const am_wave *wave, float angle)
{
    double moment = 0, mass = 0;
    for (int i = 0; i < 980; i++) {
        float radius = (float)i / 2000;
        double weight =
            pow(height_at(wave, am_add_scaled(middle, am_direction(angle), radius)), 4) * radius *
            radius;
        moment += weight * radius;
        mass += weight;
    }
    return (float)(moment / mass);
}

/* A standing wave of `crests` half wavelengths across, released from rest. */
static am_wave make_standing_wave(int crests)
{
    am_wave wave = make_wave(square, 96);
    for (int i = AM_WAVE_NOW; i <= AM_WAVE_BEFORE; i++) {
        for (int y = 0; y < 96; y++)
            for (int x = 0; x < 96; x++)
                am_grid_row(&wave.grids[i], y)[x] =
                    cosf(AM_PI * (float)crests * ((float)x + 0.5f) / 96);
        am_grid_extend(&wave.grids[i]);
    }
    wave.moving = true;
    return wave;
}

static float power_over_a_second(am_wave *wave, am_wave_medium medium)
{
    float power = 0;
    for (int i = 0; i < 60; i++) {
        run(wave, medium, 1);
        power += am_square(height_at(wave, (am_vec2){0, 0.5f}));
    }
    return power;
}

static float decay_rate(int crests, am_wave_medium medium)
{
    am_wave wave = make_standing_wave(crests);
    float first = power_over_a_second(&wave, medium), second = power_over_a_second(&wave, medium);
    am_wave_free(&wave);
    return logf(first / second) / 2;
}

TEST(a_ring_travels_at_the_speed)
{
    const am_wave_medium media[] = {
        {.speed = 0.15f}, {.speed = 0.3f, .damping = 2}, {.speed = 0.6f, .viscosity = 0.2f}};
    for (int i = 0; i < AM_COUNT(media); i++) {
        am_wave wave = make_wave(square, 400);
        int ticks = (int)lroundf(0.18f / media[i].speed / TICK);
        am_wave_drop(&cpu, &wave, middle, (am_dent){0.06f, 0.05f, 1});
        run(&wave, media[i], ticks);
        float first = ring_radius(&wave, 0);
        run(&wave, media[i], ticks);
        assert_near(ring_radius(&wave, 0) - first, 0.18f, 0.02f * 0.18f);
        am_wave_free(&wave);
    }
}

TEST(a_ring_from_one_cell_is_round)
{
    am_wave wave = make_wave(square, 241);
    am_grid_row(&wave.grids[AM_WAVE_NOW], 120)[120] =
        am_grid_row(&wave.grids[AM_WAVE_BEFORE], 120)[120] = 1;
    wave.moving = true;
    run(&wave, (am_wave_medium){.speed = 0.3f, .viscosity = 0.2f}, 80);
    float least = 1, most = 0;
    for (int degrees = 0; degrees < 360; degrees += 5) {
        float radius = ring_radius(&wave, (float)degrees * AM_TAU / 360);
        least = am_min(least, radius);
        most = am_max(most, radius);
    }
    assert_near(most, 0.4f, 0.02f);
    assert_true(most / least < 1.01f);
    am_wave_free(&wave);
}

TEST(amplitude_decays_at_the_damping_whatever_the_wavelength)
{
    for (int crests = 8; crests <= 16; crests *= 2) {
        assert_near(decay_rate(crests, (am_wave_medium){.speed = 0.5f}), 0, 0.02f);
        assert_near(decay_rate(crests, (am_wave_medium){.speed = 0.5f, .damping = 1.4f}), 1.4f,
                    0.05f);
    }
}

TEST(viscosity_kills_half_the_wavelength_four_times_as_fast)
{
    const am_wave_medium honey = {.speed = 0.5f, .viscosity = 0.8f};
    float coarse = decay_rate(8, honey);
    assert_true(coarse > 0.3f);
    assert_near(decay_rate(16, honey) / coarse, 4, 0.2f);
}

static float roughness_left(int edges)
{
    am_wave wave = make_wave(square, 96);
    am_wave_drop(&cpu, &wave, middle, (am_dent){0.2f, 0.01f, 1});
    run(&wave, (am_wave_medium){.speed = 0.5f, .edges = edges}, 20);
    float start = wave.roughness;
    run(&wave, (am_wave_medium){.speed = 0.5f, .edges = edges}, 130);
    float share = wave.roughness / start;
    am_wave_free(&wave);
    return share;
}

TEST(edges_reflect_or_absorb)
{
    assert_near(roughness_left(AM_WAVE_REFLECT), 1, 0.15f);
    assert_true(roughness_left(AM_WAVE_ABSORB) < 0.12f);
}

TEST(heights_carried_ahead_meet_the_next_tick)
{
    const am_wave_medium medium = {.speed = 1};
    am_wave wave = make_standing_wave(16);
    for (int tick = 0; tick < 20; tick++) {
        run(&wave, medium, 1);
        float expected = am_wave_heights(&cpu, &wave, TICK)->cells[0];
        run(&wave, medium, 1);
        assert_near(am_wave_heights(&cpu, &wave, 0)->cells[0], expected, 0.03f);
    }
    am_wave_free(&wave);
}

TEST(joined_lines_plough_an_even_groove)
{
    am_wave wave = make_wave(square, 200);
    for (int i = 1; i < 9; i++)
        am_wave_plough(&cpu, &wave, (am_vec2){0.1f * (float)i, 0.5f},
                       (am_vec2){0.1f * (float)(i + 1), 0.5f}, (am_dent){0.1f, 1, 1});
    for (int x = 25; x <= 75; x++)
        assert_near(height_at(&wave, (am_vec2){(float)x / 100, 0.5f}), -1, 0.03f);
    am_wave_free(&wave);
}

TEST(the_governor_bounds_endless_stirring)
{
    const am_wave_medium extremes[] = {{.speed = 0.02f},
                                       {.speed = 1.5f},
                                       {.speed = 1.5f, .edges = AM_WAVE_ABSORB},
                                       {0.02f, 1, .edges = AM_WAVE_ABSORB}};
    for (int i = 0; i < AM_COUNT(extremes); i++) {
        am_wave wave = make_wave((am_vec2){1.3f, 1}, 41);
        am_wave_medium medium = extremes[i];
        medium.roughest = 0.1f;
        for (int tick = 0; tick < 2000; tick++) {
            am_wave_drop(&cpu, &wave, am_add_scaled(middle, am_direction((float)tick), 0.55f),
                         (am_dent){0.2f, 0.003f, 1});
            run(&wave, medium, 1);
            assert_true(wave.roughness < 0.13f);
        }
        assert_true(fabsf(height_at(&wave, middle)) < 0.1f);
        am_wave_free(&wave);
    }
}

TEST(a_ring_carries_on_through_a_resize)
{
    const am_wave_medium medium = {.speed = 0.3f};
    am_wave wave = make_wave(square, 120);
    am_wave_drop(&cpu, &wave, middle, (am_dent){0.08f, 0.01f, 1});
    run(&wave, medium, 40);
    float first = ring_radius(&wave, 0);
    assert_true(am_wave_resize(&cpu, &wave, square, 330));
    run(&wave, medium, 30);
    assert_near(ring_radius(&wave, 0) - first, 0.15f, 0.01f);
    am_wave_free(&wave);
}

TEST(damped_water_comes_to_an_exact_stop)
{
    am_wave wave = make_wave(square, 64);
    am_wave_drop(&cpu, &wave, middle, (am_dent){0.2f, 0.01f, 1});
    run(&wave, (am_wave_medium){.speed = 0.3f, .damping = 1.4f}, 60);
    assert_true(wave.moving);
    run(&wave, (am_wave_medium){.speed = 0.3f, .damping = 1.4f}, 240);
    assert_false(wave.moving);
    assert_true(height_at(&wave, middle) == 0);
    am_wave_free(&wave);
}

static __attribute__((noinline)) void fill_stack_with_nan(void)
{
    volatile float litter[8192];
    for (int i = 0; i < AM_COUNT(litter); i++)
        litter[i] = NAN;
}

/* Readers weigh the margin by zero, which a NaN survives. */
TEST(nothing_from_the_stack_gets_into_the_margin)
{
    const am_wave_medium medium = {.speed = 0.3f};
    for (int width = 32; width < 40; width++) {
        am_wave wave = {0};
        assert_true(am_wave_resize(&cpu, &wave, (am_vec2){1, 1}, width));
        am_wave_drop(&cpu, &wave, (am_vec2){0.5f, 0.5f}, (am_dent){0.2f, 0.01f, 1});
        fill_stack_with_nan();
        am_wave_advance(&cpu, &wave, &medium, TICK);
        const float *row = am_grid_row(am_wave_heights(&cpu, &wave, 0), 9);
        for (int x = 0; x < width + AM_GRID_MARGIN; x++)
            assert_between(row[x], -1, 1);
        am_wave_free(&wave);
    }
}

int main(void)
{
    cpu.simd = am_best_simd();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ring_travels_at_the_speed),
        cmocka_unit_test(a_ring_from_one_cell_is_round),
        cmocka_unit_test(amplitude_decays_at_the_damping_whatever_the_wavelength),
        cmocka_unit_test(viscosity_kills_half_the_wavelength_four_times_as_fast),
        cmocka_unit_test(edges_reflect_or_absorb),
        cmocka_unit_test(heights_carried_ahead_meet_the_next_tick),
        cmocka_unit_test(joined_lines_plough_an_even_groove),
        cmocka_unit_test(the_governor_bounds_endless_stirring),
        cmocka_unit_test(a_ring_carries_on_through_a_resize),
        cmocka_unit_test(damped_water_comes_to_an_exact_stop),
        cmocka_unit_test(nothing_from_the_stack_gets_into_the_margin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
