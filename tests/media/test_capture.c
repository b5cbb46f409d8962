/* Screenshots and recordings: where they go, and what the user is told. */
#include "studio.h"

#include "window/capture.h"

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

typedef struct report {
    am_error news;
    bool failed;
} report;

static report wait_for_news(capture *camera)
{
    report result;
    while (!capture_poll(camera, 0, &result.news, &result.failed)) {
        assert_true(capture_busy(camera));
        SDL_Delay(1);
    }
    return result;
}

static const char *saved_path(const report *result, const char *folder)
{
    assert_contains(result->news.message, folder);
    assert_false(result->failed);
    return strchr(result->news.message, '/');
}

static int open_home(void **state)
{
    return studio_open(state) || studio_shell("mkdir Pictures Videos");
}

TEST(screenshots_never_replace_each_other)
{
    capture *camera = capture_create(NULL);
    am_image picture = studio_quadrants(33, 21);
    for (int i = 0; i < 3; i++)
        assert_true(capture_screenshot(camera, &picture, NULL));
    am_image_free(&picture);
    for (int i = 0; i < 3; i++) {
        report result = wait_for_news(camera);
        picture = studio_load(saved_path(&result, "/Pictures/"));
        assert_true(picture.width == 33 && picture.height == 21);
        assert_quadrants(&picture, 0);
        am_image_free(&picture);
    }
    assert_int_equal(studio_count_files("Pictures/*.png"), 3);
    assert_false(capture_busy(camera));
    capture_destroy(camera);
}

TEST(a_recording_survives_a_resize_and_has_a_timer)
{
    capture *camera = capture_create(NULL);
    am_image before = studio_quadrants(101, 75), after = studio_quadrants(30, 90);
    for (capture_format format = CAPTURE_MP4; format <= CAPTURE_GIF; format++) {
        assert_true(capture_seconds(camera, 100) < 0);
        assert_true(capture_start(camera, format, 101, 75, 100, NULL));
        capture_frame(camera, &before, false, 100);
        capture_frame(camera, &after, false, 101);
        assert_near(capture_seconds(camera, 101.5), 1.5, 1e-9);
        capture_stop(camera, 102);

        report result = wait_for_news(camera);
        const char *path = saved_path(&result, "/Videos/");
        assert_string_equal(studio_probe(path, "stream=codec_name,width,height"),
                            format == CAPTURE_GIF ? "gif,100,74" : "h264,100,74");
        assert_near(studio_duration(path), 2, 0.1);
    }
    assert_int_equal(studio_count_files("Videos/.a*"), 0);
    capture_destroy(camera);
    am_image_free(&before);
    am_image_free(&after);
}

TEST(a_recording_that_fails_says_why_and_leaves_nothing)
{
    int files = studio_count_files("Videos/*");
    capture *camera = capture_create(NULL);
    am_error error;
    studio_hide_ffmpeg();
    assert_false(capture_start(camera, CAPTURE_GIF, 64, 48, 0, &error));
    assert_contains(error.message, "install ffmpeg");

    studio_stand_in("echo 'Unknown encoder' >&2; exit 1");
    assert_true(capture_start(camera, CAPTURE_MP4, 64, 48, 0, NULL));
    studio_stand_in(NULL);
    am_image picture = studio_quadrants(64, 48);
    bool failed = false;
    for (int frame = 0; !capture_poll(camera, 0, &error, &failed); frame++) {
        capture_frame(camera, &picture, false, frame);
        SDL_Delay(1);
    }
    assert_true(failed);
    assert_contains(error.message, "Unknown encoder");
    assert_true(capture_seconds(camera, 1) < 0);
    assert_int_equal(studio_count_files("Videos/*") + studio_count_files("Videos/.a*"), files);
    capture_destroy(camera);
    am_image_free(&picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(screenshots_never_replace_each_other),
        cmocka_unit_test(a_recording_survives_a_resize_and_has_a_timer),
        cmocka_unit_test(a_recording_that_fails_says_why_and_leaves_nothing),
    };
    return cmocka_run_group_tests(tests, open_home, studio_close);
}
