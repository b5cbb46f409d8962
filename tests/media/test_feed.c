/* The window's camera and video, shown through still water, which leaves a picture as it is. */
#include "studio.h"

#include "support/rig.h"
#include "window/feed.h"

#include <SDL.h>

#include <string.h>

enum { PATIENCE = 20000 }; /* milliseconds */

static rig open_pool(void)
{
    return rig_open("ripple", 64, 48, "ripple.rain=0;ripple.feedback=0");
}

/* Updates the feed until it is in some other state. */
static feed_status wait_while(feed_status status, feed *source, rig *pool, am_error *error)
{
    feed_status now = status;
    for (int i = 0; i < PATIENCE && (now = feed_update(source, pool->engine, error)) == status; i++)
        SDL_Delay(1);
    return now;
}

static void assert_never_starts(feed *source, const char *reason)
{
    rig pool = open_pool();
    am_error error;
    assert_int_equal(wait_while(FEED_STARTING, source, &pool, &error), FEED_FAILED);
    assert_contains(error.message, reason);
    feed_close(source);
    assert_false(studio_has_children());
    rig_close(&pool);
}

static void wait_for_color(feed *source, rig *pool, uint32_t color)
{
    for (int i = 0; i < PATIENCE; i++) {
        assert_int_not_equal(feed_update(source, pool->engine, NULL), FEED_FAILED);
        rig_wait(pool, 0.02);
        if (studio_distance(studio_pixel(rig_render(pool), 0.25, 0.25), color) < 16) return;
        SDL_Delay(1);
    }
    fail_msg("never saw %08x", color);
}

TEST(a_video_loops)
{
    studio_ffmpeg("-f lavfi -i color=red:s=64x48:d=0.1 -f lavfi -i color=blue:s=64x48:d=0.1 "
                  "-lavfi concat loop.mp4");
    rig pool = open_pool();
    feed *source = feed_open_video("loop.mp4", NULL);
    assert_false(feed_is_camera(source));
    for (int i = 0; i < 5; i++)
        wait_for_color(source, &pool, i % 2 ? BLUE : RED);
    feed_close(source);
    assert_false(studio_has_children());
    rig_close(&pool);
}

TEST(a_camera_is_a_mirror_until_it_is_unplugged)
{
    studio_save(studio_quadrants(64, 48), "scene.png");
    studio_camera("scene.png");
    rig pool = open_pool();
    feed *source = feed_open_camera(NULL, NULL);
    assert_true(feed_is_camera(source));
    wait_for_color(source, &pool, GREEN);

    assert_int_equal(studio_shell("kill \"$(cat camera.pid)\""), 0);
    am_error error;
    assert_int_equal(wait_while(FEED_LIVE, source, &pool, &error), FEED_FAILED);
    assert_contains(error.message, "unplugged");
    feed_close(source);
    assert_false(studio_has_children());
    studio_stand_in(NULL);
    rig_close(&pool);
}

TEST(a_camera_that_hangs_can_still_be_turned_off)
{
    studio_stand_in(": > asked; sleep 1000");
    feed *source = feed_open_camera("", NULL);
    studio_shell("until [ -e asked ]; do sleep 0.01; done");
    feed_close(source);
    assert_false(studio_has_children());
    studio_stand_in(NULL);
}

TEST(what_cannot_start_says_why)
{
    assert_never_starts(feed_open_camera("./no-such-camera", NULL), "No camera");
    studio_shell("echo words > words.mp4");
    assert_never_starts(feed_open_video("words.mp4", NULL), "words.mp4: cannot be played");
    studio_hide_ffmpeg();
    assert_never_starts(feed_open_camera("./no-such-camera", NULL), "install ffmpeg");
    studio_stand_in(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_video_loops),
        cmocka_unit_test(a_camera_is_a_mirror_until_it_is_unplugged),
        cmocka_unit_test(a_camera_that_hangs_can_still_be_turned_off),
        cmocka_unit_test(what_cannot_start_says_why),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
