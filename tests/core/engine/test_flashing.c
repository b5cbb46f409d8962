/* No setting makes the picture flash more than three times a second. As in WCAG 2, a flash is a
 * pair of opposite changes in relative luminance of 0.1 or more; here, over any ninth of the
 * picture. */
#include "base/color.h"
#include "support/rig.h"
#include "support/testing.h"

#include <stdio.h>

enum { WIDTH = 96, HEIGHT = 54, FPS = 30, FRAMES = 3 * FPS, SEEDS = 4 };

typedef struct watcher {
    double low, high; /* since the last change */
    int heading, changes, changed_at[FRAMES];
} watcher;

static double luminance_of_ninth(const am_image *image, int ninth)
{
    double sum = 0;
    for (int y = ninth / 3 * HEIGHT / 3; y < (ninth / 3 + 1) * HEIGHT / 3; y++) {
        for (int x = ninth % 3 * WIDTH / 3; x < (ninth % 3 + 1) * WIDTH / 3; x++) {
            am_rgb light = am_rgb_linear(am_image_row(image, y)[x]);
            sum += 0.2126 * light.r + 0.7152 * light.g + 0.0722 * light.b;
        }
    }
    return sum * 9 / (WIDTH * HEIGHT);
}

/* Returns the changes in the last second. */
static int watch(watcher *eye, double luminance, int frame)
{
    eye->low = frame ? fmin(eye->low, luminance) : luminance;
    eye->high = fmax(eye->high, luminance);
    int heading = eye->heading <= 0 && luminance - eye->low >= 0.1    ? 1
                  : eye->heading >= 0 && eye->high - luminance >= 0.1 ? -1
                                                                      : 0;
    if (heading) {
        eye->heading = heading;
        eye->low = eye->high = luminance;
        eye->changed_at[eye->changes++] = frame;
    }
    int recent = 0;
    for (int i = 0; i < eye->changes; i++)
        recent += frame - eye->changed_at[i] < FPS;
    return recent;
}

TEST(the_watcher_sees_a_strobe)
{
    watcher eye = {0};
    int changes = 0;
    for (int frame = 0; frame < FRAMES; frame++)
        changes = watch(&eye, frame / 3 % 2 ? 0.3 : 0.1, frame);
    assert_int_equal(changes, 10);
}

static void set_to(rig *toy, const am_param *param, double value)
{
    char text[32];
    snprintf(text, sizeof text, "%g", value);
    assert_true(am_settings_set(toy->settings, param, text, NULL));
}

/* Everything at its most, with nothing to calm it; then the same with each mode's metal surface.
 * The motion is chaotic, so one seed says little. */
TEST(the_liveliest_settings_do_not_flash)
{
    for (int n = 0; n < 2 * SEEDS * am_mode_count(); n++) {
        const int mode = n / (2 * SEEDS);
        const am_engine_def def = {WIDTH, HEIGHT, .threads = 1, .seed = n / 2};
        rig toy = rig_open_with(def, am_mode_name(mode), "");
        for (int i = 0; i < am_param_count(mode); i++) {
            const am_param *param = am_param_at(mode, i);
            if (param->type == AM_PARAM_NUMBER) set_to(&toy, param, i < 2 ? 0 : param->maximum);
            if (param->type == AM_PARAM_INTEGER)
                set_to(&toy, param,
                       fmax(param->minimum, fmin(param->maximum, param->maximum > 500 ? 96 : 9)));
        }
        const am_param *surface = am_param_find(mode, am_mode_name(mode), "surface", NULL);
        if (n % 2 && surface) assert_true(am_settings_set(toy.settings, surface, "metal", NULL));
        rig_set(&toy, n % 2 ? "metal.roughness=0;metal.material=silver"
                            : "metal.roughness=0;pointer.radius=0.05");
        am_engine_flourish(toy.engine);
        am_engine_set_autoplay(toy.engine, true);

        print_message("%s\n", am_mode_name(mode));
        watcher eyes[9] = {{0}};
        for (int frame = 0; frame < FRAMES; frame++) {
            am_engine_advance(toy.engine, 1.0 / FPS);
            const am_image *image = rig_render(&toy);
            for (int ninth = 0; ninth < 9; ninth++)
                assert_between(watch(&eyes[ninth], luminance_of_ninth(image, ninth), frame), 0, 6);
        }
        rig_close(&toy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_watcher_sees_a_strobe),
        cmocka_unit_test(the_liveliest_settings_do_not_flash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
