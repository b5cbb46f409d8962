/* Seeded abuse of every mode through the tables. The sanitizers are the sharpest judges here; on
 * its own, the test checks that nothing is written outside the picture and that the mode recovers.
 */
#include "base/random.h"
#include "support/rig.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

enum { GUARD = 0x01ff00fe }; /* brighter than its alpha, so never drawn */

/* Past these, a value costs only more time. */
static double ceiling_of(const am_param *param)
{
    return param->type == AM_PARAM_INTEGER
               ? fmax(fmin(param->maximum, getenv("AMALGAM_STRESS_ROUNDS") ? 2500 : 200),
                      param->minimum)
               : param->maximum;
}

static void set_at_random(rig *toy, const am_param *param, am_random *random)
{
    char text[AM_VALUE_SIZE];
    int choices = 0;
    while (param->choices && param->choices[choices])
        choices++;
    double share = am_clamp(am_random_between(random, -0.6f, 1.6f), 0, 1); /* often an end */
    double number = share == 1 ? ceiling_of(param)
                               : param->minimum + share * (ceiling_of(param) - param->minimum);
    unsigned color = am_random_below(random, 3) ? (unsigned)am_random_below(random, 1 << 24) : 0;

    if (choices && (param->type == AM_PARAM_CHOICE || param->type == AM_PARAM_FILE ||
                    am_random_below(random, 2)))
        snprintf(text, sizeof text, "%s", param->choices[am_random_below(random, choices)]);
    else if (param->type == AM_PARAM_NUMBER)
        snprintf(text, sizeof text, "%.6g", number);
    else if (param->type == AM_PARAM_INTEGER || param->type == AM_PARAM_SWITCH)
        snprintf(text, sizeof text, "%d", (int)(param->maximum != 0 ? number : share));
    else if (param->type == AM_PARAM_COLOR || param->type == AM_PARAM_PALETTE)
        snprintf(text, sizeof text, "#%06x", color);
    else if (param->type == AM_PARAM_BANDS && color)
        snprintf(text, sizeof text, "#%06x 0.5 #fff", color);
    else
        text[0] = '\0';

    am_error error;
    if (!am_settings_set(toy->settings, param, text, &error)) fail_msg("%s", error.message);
}

static void random_size(am_random *random, int *width, int *height)
{
    static const int sides[] = {1, 1, 2, 3, 7, 16, 33, 64, 129, 700};
    *width = sides[am_random_below(random, AM_COUNT(sides))];
    *height = sides[am_random_below(random, AM_COUNT(sides) - (*width == 700))];
}

/* Noise, or a single colour, of any shape; or none. */
static am_picture *random_picture(am_random *random)
{
    if (am_random_below(random, 3) == 0) return NULL;
    int width, height;
    random_size(random, &width, &height);
    am_image image = {0};
    assert_true(am_image_allocate(&image, width, height));
    int kind = am_random_below(random, 3);
    for (int i = 0; i < width * height; i++)
        am_image_row(&image, i / width)[i % width] =
            kind == 0   ? 0
            : kind == 1 ? 0xffffffff
                        : 0xff000000 | (uint32_t)am_random_bits(random);
    am_picture *picture = am_picture_create(&image);
    am_image_free(&image);
    return picture;
}

static void replace(am_picture **slot, am_picture *picture)
{
    am_picture_release(*slot);
    *slot = picture;
}

static void touch_wildly(const rig *toy, am_random *random)
{
    static const float far_out[] = {-1e30f, 1e30f, INFINITY, NAN};
    for (int n = am_random_below(random, 60); n > 0; n--) {
        am_touch touch = {.delay = am_random_between(random, -0.01f, 0.1f)};
        touch.pointer = am_random_below(random, 20);
        touch.action = am_random_below(random, 4);
        touch.x = am_random_between(random, -0.3f, 1.3f);
        touch.y = am_random_below(random, 12) ? am_random_between(random, -0.3f, 1.3f)
                                              : far_out[am_random_below(random, AM_COUNT(far_out))];
        am_engine_touch(toy->engine, touch);
    }
}

/* Into the middle of a larger image, whose other pixels must stay as they are. */
static void render_guarded(const rig *toy, int width, int height)
{
    am_image whole = {0};
    assert_true(am_image_allocate(&whole, width + 3 * AM_ROW_MULTIPLE, height + 2));
    for (int i = 0; i < whole.stride * whole.height; i++)
        whole.pixels[i] = GUARD;
    am_engine_render(toy->engine,
                     &(am_image){am_image_row(&whole, 1) + 3, width, height, whole.stride});
    for (int y = 0; y < whole.height; y++) {
        for (int x = 0; x < whole.width; x++) {
            bool in_rows = y >= 1 && y <= height && x >= 3;
            if (!in_rows || x >= 3 + am_round_up(width, AM_ROW_MULTIPLE))
                assert_int_equal(am_image_row(&whole, y)[x], GUARD);
            else if (x < 3 + width)
                assert_int_not_equal(am_image_row(&whole, y)[x], GUARD);
        }
    }
    am_image_free(&whole);
}

static void meddle(rig *toy, am_random *random)
{
    const int mode = am_settings_mode(toy->settings);
    int width, height;
    random_size(random, &width, &height);
    am_picture *picture = random_picture(random);
    switch (am_random_below(random, 10)) {
    case 0: rig_resize(toy, width, height); break;
    case 1:
        assert_true(am_engine_set_economy(toy->engine, am_random_below(random, 2), NULL));
        break;
    case 2: replace(&toy->assets.picture, am_picture_retain(picture)); break;
    case 3: replace(&toy->assets.shape, am_picture_retain(picture)); break;
    case 4: replace(&toy->assets.environment, am_picture_retain(picture)); break;
    case 5:
        assert_true(am_engine_show_frame(toy->engine, picture ? am_picture_image(picture) : NULL,
                                         width / 60.0, NULL));
        break;
    case 6: am_engine_shift(toy->engine, (float)width, -(float)height); break;
    case 7: am_engine_set_pointer_scale(toy->engine, (float)width / 16); break;
    case 8:
        am_engine_reset(toy->engine);
        am_engine_flourish(toy->engine);
        break;
    default: render_guarded(toy, width, height);
    }
    am_picture_release(picture);
    for (int n = 0; n < 3; n++)
        set_at_random(toy, am_param_at(mode, am_random_below(random, am_param_count(mode))),
                      random);
    rig_set(toy, "");
}

/* One NaN in a field would spread and leave the picture dead. No reset is allowed to hide it. */
static void check_recovery(rig *toy)
{
    const int mode = am_settings_mode(toy->settings);
    for (int i = 0; i < am_param_count(mode); i++)
        if (am_param_at(mode, i)->type != AM_PARAM_INTEGER)
            am_settings_reset(toy->settings, am_param_at(mode, i));
    replace(&toy->assets.picture, NULL);
    replace(&toy->assets.shape, NULL);
    replace(&toy->assets.environment, NULL);
    assert_true(am_engine_show_frame(toy->engine, NULL, 0, NULL));
    am_engine_set_pointer_scale(toy->engine, 1);
    am_engine_release(toy->engine);
    rig_set(toy, "metal.tilt=0;metal.lights=0;metal.glint=0");
    rig_resize(toy, 96, 54);
    rig_wait(toy, 0.5);
    am_image before = rig_snapshot(toy);
    rig_stir(toy, 0.5);
    assert_between(image_difference(&before, rig_render(toy)), 0.1, 255);
    assert_between(image_brightness(&toy->image), 1, 240);
    am_image_free(&before);
}

TEST(any_settings_strokes_sizes_and_time_steps_are_survived)
{
    static const double steps[] = {0, 1e-9, 0.004, 1.0 / 60, 0.03, 10};
    const char *asked = getenv("AMALGAM_STRESS_ROUNDS");
    for (long round = 0; round < (asked ? strtol(asked, NULL, 10) : 3) * am_mode_count(); round++) {
        am_random random = {round};
        const int mode = (int)(round % am_mode_count());
        print_message("%s, seed %ld\n", am_mode_name(mode), round);
        am_engine_def def = {.threads = 1 + am_random_below(&random, 2),
                             .seed = round,
                             .simd = round % 2 ? AM_SIMD_AUTO : AM_SIMD_BASELINE};
        random_size(&random, &def.width, &def.height);
        rig toy = rig_open_with(def, am_mode_name(mode), "");
        for (int i = 0; i < am_param_count(mode); i++)
            set_at_random(&toy, am_param_at(mode, i), &random);
        for (int frame = 0; frame < 16; frame++) {
            meddle(&toy, &random);
            touch_wildly(&toy, &random);
            am_engine_advance(toy.engine, steps[am_random_below(&random, AM_COUNT(steps))]);
            render_guarded(&toy, toy.image.width, toy.image.height);
        }
        check_recovery(&toy);
        rig_close(&toy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_settings_strokes_sizes_and_time_steps_are_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
