/* Fails each of the engine's allocations in turn. The linker sends calloc and malloc here. */
#include "support/rig.h"
#include "support/testing.h"

#include <string.h>

static int allocations_left = -1; /* until one fails; negative for never */

static bool is_refused(void)
{
    return allocations_left >= 0 && allocations_left-- == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);

void *__wrap_calloc(size_t count, size_t size)
{
    return is_refused() ? NULL : __real_calloc(count, size);
}
void *__wrap_malloc(size_t size)
{
    return is_refused() ? NULL : __real_malloc(size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

TEST(creating_an_engine_fails_with_a_message)
{
    am_engine_def def = am_default_engine_def();
    am_engine *engine = NULL;
    int failures = 0;
    for (am_error error; !engine; failures += !engine) {
        allocations_left = failures;
        engine = am_engine_create(&def, &error);
        assert_true(engine || strstr(error.message, "out of memory"));
    }
    allocations_left = -1;
    assert_true(failures > 3);
    am_engine_destroy(engine);
}

typedef enum change { NEW_MODE, NEW_SIZE, NEW_PICTURES, NEW_FRAME, CHANGES } change;

static bool attempt(change kind, const rig *toy, am_picture *picture, am_error *error)
{
    if (kind == NEW_SIZE) return am_engine_resize(toy->engine, 40, 60, error);
    if (kind == NEW_FRAME)
        return am_engine_show_frame(toy->engine, am_picture_image(picture), 0.03, error);
    return am_engine_apply(toy->engine, toy->settings,
                           kind == NEW_PICTURES ? &(am_assets){picture, picture, picture} : NULL,
                           error);
}

TEST(a_change_that_fails_says_so_and_leaves_the_picture_as_it_was)
{
    for (int mode = 0; mode < am_mode_count(); mode++) {
        for (change kind = NEW_MODE; kind < CHANGES; kind++) {
            print_message("%s, change %d\n", am_mode_name(mode), kind);
            rig toy = rig_open(am_mode_name(kind == NEW_MODE ? !mode : mode), 64, 36, "");
            if (kind == NEW_MODE) {
                am_settings_destroy(toy.settings);
                toy.settings = am_settings_create(mode);
            }
            rig_stir(&toy, 0.1);
            am_image before = rig_snapshot(&toy);
            am_picture *picture = am_picture_create(&before);
            for (int failures = 0;; failures++) {
                am_error error;
                allocations_left = failures;
                bool done = attempt(kind, &toy, picture, &error);
                allocations_left = -1;
                if (done) break;
                assert_non_null(strstr(error.message, "out of memory"));
                assert_between(image_difference(&before, rig_render(&toy)), 0, 0);
            }
            rig_stir(&toy, 0.1);
            assert_between(image_difference(&before, rig_render(&toy)), 0.01, 255);
            am_picture_release(picture);
            am_image_free(&before);
            rig_close(&toy);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(creating_an_engine_fails_with_a_message),
        cmocka_unit_test(a_change_that_fails_says_so_and_leaves_the_picture_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
