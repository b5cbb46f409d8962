/* From settings to loaded pictures: where a dropped file goes, and what is loaded only once. */
#include "studio.h"

#include "io/assets.h"
#include "io/file.h"

#include <SDL.h>

#include <string.h>

static asset_cache *cache;

static int open_cache(void **state)
{
    if (studio_open(state) != 0) return -1;
    am_image logo = studio_image(64, 64, 0);
    studio_disc(&logo, 32, 32, 20, RED);
    studio_save(logo, "logo.png");
    studio_save(studio_quadrants(64, 48), "photo.png");
    cache = asset_cache_create(NULL);
    return cache ? 0 : -1;
}

static int close_cache(void **state)
{
    asset_cache_destroy(cache);
    return studio_close(state);
}

static am_settings *settings_with(const char *mode_name, const char *key, const char *value)
{
    int mode = am_mode_find(mode_name);
    assert_true(mode >= 0);
    am_settings *settings = am_settings_create(mode);
    const am_param *param = am_param_find(mode, mode_name, key, NULL);
    char path[PATH_SIZE];
    if (param->type == AM_PARAM_FILE && path_absolute(path, value, NULL)) value = path;
    assert_true(am_settings_set(settings, param, value, NULL));
    return settings;
}

static am_assets load(const am_settings *settings, float aspect)
{
    am_assets assets;
    am_error error;
    if (assets_load(cache, settings, aspect, ASSETS_WAIT, &assets, &error) != ASSETS_READY)
        fail_msg("%s", error.message);
    return assets;
}

static void assert_goes_to(const char *mode, const char *path, const char *new_mode,
                           const char *key)
{
    picture_place place;
    assert_true(am_mode_find(mode) >= 0);
    assert_int_equal(assets_place(cache, am_mode_find(mode), path, ASSETS_WAIT, &place, NULL),
                     ASSETS_READY);
    assert_string_equal(am_mode_name(place.mode), new_mode);
    assert_string_equal(place.param->key, key);
    assert_int_equal(place.displaced != NULL, strcmp(key, "shape") == 0);
}

TEST(each_mode_has_a_place_for_a_picture)
{
    assert_goes_to("chrome", "photo.png", "chrome", "environment");
    assert_goes_to("metaball", "logo.png", "metaball", "environment");
    assert_goes_to("ripple", "logo.png", "ripple", "picture");
    assert_goes_to("fluid", "photo.png", "fluid", "picture");
    assert_goes_to("mercury", "logo.png", "mercury", "shape");
    assert_goes_to("mercury", "photo.png", "ripple", "picture");
}

TEST(a_file_is_read_again_only_when_it_changes)
{
    studio_save(studio_image(8, 8, RED), "changing.png");
    am_settings *settings = settings_with("ripple", "picture", "changing.png");
    am_picture *first = am_picture_retain(load(settings, 1).picture);
    assert_ptr_equal(load(settings, 2).picture, first);

    studio_save(studio_image(90, 80, BLUE), "changing.png");
    assert_color(studio_pixel(am_picture_image(load(settings, 1).picture), 0, 0), BLUE, 0);
    am_picture_release(first);
    am_settings_destroy(settings);
}

TEST(a_black_logo_gets_paper_only_where_it_would_not_show)
{
    am_image logo = studio_image(64, 64, 0);
    studio_disc(&logo, 32, 32, 20, BLACK);
    studio_save(logo, "black.png");
    static const struct {
        const char *file, *background;
        bool paper;
    } cases[] = {{"black.png", "#101018", true},
                 {"black.png", "#c0c0c0", false},
                 {"black.png", "transparent", false},
                 {"logo.png", "#101018", false}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        am_settings *settings = settings_with("fluid", "picture", cases[i].file);
        const am_param *background =
            am_param_find(am_settings_mode(settings), "display", "background", NULL);
        assert_true(am_settings_set(settings, background, cases[i].background, NULL));
        const am_image *image = am_picture_image(load(settings, 1).picture);
        assert_color(studio_pixel(image, 0, 0), cases[i].paper ? WHITE : 0, 48);
        assert_color(studio_pixel(image, 0.5, 0.5) & ~0xff0000u, BLACK, 0);
        am_settings_destroy(settings);
    }
}

static assets_status poll_to_the_end(const am_settings *settings, am_assets *assets,
                                     am_error *error)
{
    assets_status status = assets_load(cache, settings, 1, ASSETS_POLL, assets, error);
    assert_int_equal(status, ASSETS_LOADING);
    while ((status = assets_load(cache, settings, 1, ASSETS_POLL, assets, error)) == ASSETS_LOADING)
        SDL_Delay(1);
    return status;
}

TEST(a_frame_loop_never_waits_for_a_file)
{
    am_settings *settings = settings_with("ripple", "picture", "late.png");
    am_assets assets;
    am_error error;
    assert_int_equal(poll_to_the_end(settings, &assets, &error), ASSETS_FAILED);
    assert_contains(error.message, "late.png: No such file");

    studio_save(studio_quadrants(20, 20), "late.png");
    assert_int_equal(poll_to_the_end(settings, &assets, &error), ASSETS_READY);
    assert_quadrants(am_picture_image(assets.picture), 0);
    assert_int_equal(assets_load(cache, settings, 1, ASSETS_POLL, &assets, NULL), ASSETS_READY);
    am_settings_destroy(settings);
}

TEST(a_word_is_redrawn_only_when_it_wraps_anew)
{
    am_settings *settings = settings_with("mercury", "text", "TWO WORDS");
    am_picture *first = am_picture_retain(load(settings, 1.6f).shape);
    assert_ptr_equal(load(settings, 1.7f).shape, first);
    assert_ptr_not_equal(load(settings, 9).shape, first);
    am_picture_release(first);
    am_settings_destroy(settings);

    settings = settings_with("mercury", "text", "");
    assert_null(load(settings, 1).shape);
    am_settings_destroy(settings);
}

TEST(a_preset_that_names_a_photo_as_a_shape_is_told)
{
    am_settings *settings = settings_with("mercury", "shape", "photo.png");
    am_assets assets;
    am_error error;
    assert_int_equal(assets_load(cache, settings, 1, ASSETS_WAIT, &assets, &error), ASSETS_FAILED);
    assert_contains(error.message, "no silhouette");
    am_settings_destroy(settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mode_has_a_place_for_a_picture),
        cmocka_unit_test(a_file_is_read_again_only_when_it_changes),
        cmocka_unit_test(a_black_logo_gets_paper_only_where_it_would_not_show),
        cmocka_unit_test(a_frame_loop_never_waits_for_a_file),
        cmocka_unit_test(a_word_is_redrawn_only_when_it_wraps_anew),
        cmocka_unit_test(a_preset_that_names_a_photo_as_a_shape_is_told),
    };
    return cmocka_run_group_tests(tests, open_cache, close_cache);
}
