/* The fluid's motion, against known answers. */
#include "effects/fluid/fluid.h"
#include "support/rig.h"
#include "support/testing.h"

/* Small dye, since these tests look only at the velocity. */
#define SMALL_DYE "fluid.dye_resolution=64;"

static am_flow *flow_of(const rig *toy)
{
    return &((am_fluid *)rig_state(toy))->tray.flow;
}

static double divergence(const am_flow *flow)
{
    double squares = 0;
    for (int y = 0; y < flow->velocity->height; y++) {
        const float *u = am_grid_row(&flow->velocity[0], y),
                    *v = am_grid_row(&flow->velocity[1], y);
        for (int x = 0; x < flow->velocity->width; x++)
            squares += am_square(u[x + 1] - u[x] + v[x + flow->velocity->stride] - v[x]);
    }
    return sqrt(squares);
}

/* The root mean square, in short sides a second. */
static double speed(const am_flow *flow)
{
    const int width = flow->velocity->width, height = flow->velocity->height;
    double squares = 0;
    for (int axis = 0; axis < 2; axis++)
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                squares += am_square(am_grid_row(&flow->velocity[axis], y)[x]);
    return sqrt(squares / (width * height)) / am_mini(width, height);
}

static am_vec2 on_loop(am_vec2 world, int tick)
{
    float angle = 3.1f * (float)tick * AM_TICK;
    return (am_vec2){world.x * (0.5f + 0.32f * sinf(angle)),
                     world.y * (0.5f + 0.28f * sinf(2 * angle))};
}

TEST(each_projection_removes_95_percent_of_the_divergence)
{
    const am_vec2 worlds[] = {{16.0f / 9, 1}, {1, 16.0f / 9}, {43.0f / 18, 1}, {1.5f, 1}};
    const int resolutions[] = {128, 128, 96, 65};
    for (int i = 0; i < AM_COUNT(worlds); i++) {
        am_flow flow = {0};
        assert_true(am_flow_allocate(&flow, am_size_for_world(worlds[i], resolutions[i])));
        for (int tick = 0; tick < 90; tick++) {
            am_stroke stroke = {
                AM_STROKE_PUSH,     on_loop(worlds[i], tick), on_loop(worlds[i], tick + 1),
                .seconds = AM_TICK, .radius = 0.05f,          .force = 1};
            stroke.velocity = am_scale(am_sub(stroke.to, stroke.from), 1 / AM_TICK);
            am_flow_forces forces = {
                AM_TICK,   worlds[i],          .kept = 1,        .confinement = 0.12f,
                .push = 1, .strokes = &stroke, .stroke_count = 1};
            am_flow_accelerate(&flow, am_best_simd(), &forces);
            double before = divergence(&flow);
            am_flow_project(&flow, am_best_simd());
            assert_between(divergence(&flow) / before, 0, 0.05);
        }
        am_flow_free(&flow);
    }
}

/* Fills a square tray with Taylor-Green vortices, and returns their rate of decay over a second. */
static double vortex_decay(const char *settings, int vortices, float top_speed)
{
    rig toy = rig_open("fluid", 32, 32, SMALL_DYE "fluid.curl=0;fluid.coast=600");
    rig_set(&toy, settings);
    am_flow *flow = flow_of(&toy);
    const int cells = flow->velocity->width;
    const float wave = AM_PI * (float)vortices / (float)cells;
    for (int y = 0; y < cells; y++) {
        for (int x = 0; x < cells; x++) {
            float u =
                top_speed * (float)cells * sinf(wave * (float)x) * cosf(wave * ((float)y + 0.5f));
            am_grid_row(&flow->velocity[0], y)[x] = u;
            am_grid_row(&flow->velocity[1], x)[y] = -u;
        }
    }
    ((am_fluid *)rig_state(&toy))->pace = 1;
    rig_wait(&toy, AM_TICK); /* which closes the walls */
    double before = speed(flow);
    rig_wait(&toy, 1);
    double rate = log(before / speed(flow));
    rig_close(&toy);
    return rate;
}

TEST(a_slow_vortex_decays_at_the_rate_of_its_viscosity)
{
    const struct {
        const char *settings;
        float viscosity;
        int vortices;
    } cases[] = {{"fluid.damping=0;fluid.viscosity=1", 1, 2},
                 {"fluid.damping=0;fluid.viscosity=0.5", 0.5f, 4},
                 {"fluid.damping=0;fluid.viscosity=0.2", 0.2f, 8}};
    for (int i = 0; i < AM_COUNT(cases); i++) {
        float nu = AM_HONEY_VISCOSITY * powf(cases[i].viscosity, 3), dx = 1.0f / 128;
        double predicted = 2 * nu * am_square(AM_PI * (float)cases[i].vortices);
        assert_near(vortex_decay(cases[i].settings, cases[i].vortices, 0.099f * nu / dx) /
                        predicted,
                    1, 0.05);
    }
}

TEST(damping_slows_large_and_small_vortices_alike)
{
    assert_near(vortex_decay("fluid.viscosity=0;fluid.damping=2", 1, 0.001f), 2, 0.02);
    assert_near(vortex_decay("fluid.viscosity=0;fluid.damping=2", 8, 0.001f), 2, 0.02);
}

static rig stroked(am_vec2 from, am_vec2 to)
{
    rig toy = rig_open("fluid", 64, 36, SMALL_DYE "fluid.curl=0");
    rig_drag(&toy, AM_TOUCH_DOWN, from, to, 0.5);
    rig_wait(&toy, 0.5);
    return toy;
}

TEST(mirrored_strokes_give_mirrored_flow)
{
    rig left = stroked((am_vec2){0.2f, 0.3f}, (am_vec2){0.6f, 0.7f});
    rig right = stroked((am_vec2){0.8f, 0.3f}, (am_vec2){0.4f, 0.7f});
    const am_grid *a = flow_of(&left)->velocity, *b = flow_of(&right)->velocity;
    double squares = 0;
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            squares += am_square(am_grid_row(&a[0], y)[x] + am_grid_row(&b[0], y)[a->width - x]);
            squares +=
                am_square(am_grid_row(&a[1], y)[x] - am_grid_row(&b[1], y)[a->width - 1 - x]);
        }
    }
    double mismatch = sqrt(squares / (a->width * a->height)) / a->height;
    assert_between(mismatch / speed(flow_of(&left)), 0, 0.01);
    rig_close(&left);
    rig_close(&right);
}

TEST(a_change_of_resolution_keeps_the_motion)
{
    rig toy = stroked((am_vec2){0.2f, 0.3f}, (am_vec2){0.6f, 0.7f});
    double before = speed(flow_of(&toy));
    rig_set(&toy, "fluid.velocity_resolution=200");
    assert_int_equal(flow_of(&toy)->velocity->height, 200);
    assert_near(speed(flow_of(&toy)) / before, 1, 0.03);
    rig_close(&toy);
}

TEST(the_wildest_settings_keep_their_energy_bounded)
{
    rig toy =
        rig_open("fluid", 64, 36,
                 SMALL_DYE "fluid.velocity_resolution=48;fluid.viscosity=0;fluid.damping=0;fluid."
                           "curl=80;fluid.splat_force=3;pointer.force=4;pointer.radius=0.3");
    for (int i = 0; i < 10; i++) {
        rig_stir(&toy, 3);
        assert_between(speed(flow_of(&toy)), 0.1, 12);
    }
    rig_close(&toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_projection_removes_95_percent_of_the_divergence),
        cmocka_unit_test(a_slow_vortex_decays_at_the_rate_of_its_viscosity),
        cmocka_unit_test(damping_slows_large_and_small_vortices_alike),
        cmocka_unit_test(mirrored_strokes_give_mirrored_flow),
        cmocka_unit_test(a_change_of_resolution_keeps_the_motion),
        cmocka_unit_test(the_wildest_settings_keep_their_energy_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
