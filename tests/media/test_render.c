/* `amalgam render`, run as a user runs it. */
#include "studio.h"

#include "io/file.h"

#include <stdlib.h>
#include <string.h>

#define RENDER "'" PROGRAM "' render --threads 1 "
#define SMALL RENDER "--mode chrome --size 64x48 "
#define ENDLESS SMALL "--seconds 3000 "

#define assert_runs(line)                                                                          \
    do {                                                                                           \
        if (studio_shell("%s", line) != 0) fail_msg("%s", studio_output());                        \
    } while (0)

static void assert_fails(const char *line, const char *reason)
{
    assert_int_equal(studio_shell("%s", line), 1);
    assert_contains(studio_output(), reason);
    assert_int_equal(studio_count_files(".amalgam*"), 0);
}

static void assert_holds_old_words(const char *path)
{
    studio_shell("cat %s", path);
    assert_string_equal(studio_output(), "old");
}

TEST(a_still_is_repeatable_and_quiet)
{
    assert_runs(RENDER "--mode chrome --size 67x33 --seconds 0.5 -o a.png");
    assert_string_equal(studio_output(), "");
    assert_string_equal(studio_probe("a.png", "stream=width,height,pix_fmt"), "67,33,rgb24");
    assert_runs(RENDER "--mode chrome --size 67x33 --seconds 0.5 -o b.PNG && cmp a.png b.PNG");
    assert_runs(RENDER "--mode chrome --size 67x33 --seconds 0.5 --strokes none -o b.PNG && "
                       "! cmp a.png b.PNG");
}

TEST(films_have_the_length_and_rate_asked_for)
{
    static const char entries[] = "stream=pix_fmt,r_frame_rate,nb_read_packets";
    assert_runs(SMALL "--seconds 0.5 -o a.mp4");
    assert_string_equal(studio_probe("a.mp4", entries), "yuv420p,60/1,30");
    assert_runs(SMALL "--seconds 1 --fps 24 -o a.webm");
    assert_string_equal(studio_probe("a.webm", entries), "yuv420p,24/1,24");
    assert_runs(SMALL "--seconds 0.4 -o a.gif"); /* at 60, players would slow it down */
    assert_string_equal(studio_probe("a.gif", entries), "bgra,50/1,20");
}

TEST(a_transparent_background_stays_so)
{
    assert_runs(SMALL "--seconds 0.1 --set display.background=transparent -o clear.png");
    assert_runs(SMALL "--seconds 0.1 --set display.background=transparent -o clear.mov");
    studio_ffmpeg("-i clear.mov -update 1 last.png");
    for (int i = 0; i < 2; i++) {
        am_image image = studio_load(i ? "last.png" : "clear.png");
        assert_in_range(studio_pixel(&image, 0, 0) >> 24, 0, 8);
        assert_in_range(studio_pixel(&image, 0.5, 0.5) >> 24, 254, 255);
        am_image_free(&image);
    }
}

TEST(a_coarse_framebuffer_is_enlarged_as_the_preset_says)
{
    assert_runs(RENDER "--mode chrome --seconds 0.1 --size 96x64 -o coarse.png");
    assert_runs(RENDER "--mode chrome --seconds 0.1 --size 288x192 --set display.resolution=64 "
                       "--set display.filter=pixel -o blocks.png");
    am_image coarse = studio_load("coarse.png"), blocks = studio_load("blocks.png");
    assert_true(blocks.width == 288 && blocks.height == 192);
    for (int y = 0; y < blocks.height; y++)
        for (int x = 0; x < blocks.width; x++)
            assert_int_equal(am_image_row(&blocks, y)[x], am_image_row(&coarse, y / 3)[x / 3]);
    am_image_free(&coarse);
    am_image_free(&blocks);
}

TEST(a_video_lends_its_size_rate_length_and_sound)
{
    static const char entries[] = "stream=codec_name,width,height,r_frame_rate";
    studio_ffmpeg("-f lavfi -i testsrc2=s=96x64:r=30000/1001 -f lavfi -i sine -t 1.001 in.mp4");
    setenv("NAME", AWKWARD_NAME, 1);
    assert_runs("cp in.mp4 \"./$NAME.mp4\" && " RENDER
                "--video \"$NAME.mp4\" -o \"$NAME 2.mp4\" && "
                "mv \"./$NAME 2.mp4\" out.mp4");
    assert_string_equal(studio_probe("out.mp4", entries), "h264,96,64,30000/1001,aac,0/0");
    assert_int_equal(strtol(studio_probe("out.mp4", "stream=nb_frames"), NULL, 10), 30);
    assert_near(studio_duration("out.mp4"), 1, 0.1);

    assert_runs(RENDER "--video in.mp4 --seconds 2.5 --fps 10 -o looped.webm");
    assert_string_equal(studio_probe("looped.webm", entries), "vp9,96,64,10/1,opus,0/0");
    assert_near(studio_duration("looped.webm"), 2.5, 0.1);
    studio_shell("ffmpeg -ss 2.1 -i looped.webm -af volumedetect -f null - 2>&1 | grep mean_vol");
    assert_contains(studio_output(), "mean_volume: -21."); /* as loud as the sine, still */
}

TEST(a_video_that_is_cut_short_gives_what_it_has_and_says_so)
{
    studio_ffmpeg("-f lavfi -i testsrc2=s=96x64:d=4 -movflags +faststart whole.mp4");
    assert_runs("head -c $(($(wc -c < whole.mp4) / 2)) whole.mp4 > half.mp4 && " RENDER
                "--video half.mp4 -o half.png");
    assert_contains(studio_output(), "of 4.0 seconds");
}

TEST(an_input_is_never_replaced)
{
    studio_save(studio_quadrants(16, 16), "mine.png");
    assert_runs("cp mine.png copy.png && ln -s mine.png link.png");
    assert_fails(SMALL "--picture mine.png -o ./mine.png", "one of the inputs");
    assert_fails(SMALL "--set metal.environment=link.png -o mine.png", "one of the inputs");
    assert_runs("cmp mine.png copy.png");
}

TEST(a_failure_leaves_the_old_file)
{
    assert_runs("echo old | tee old.png old.mp4 old.gif");
    assert_fails("PATH= " SMALL "-o old.mp4", "install ffmpeg");
    assert_fails(SMALL "--strokes missing.txt -o old.png", "missing.txt");
    assert_fails(SMALL "-o nowhere/a.png", "nowhere/a.png");

    /* A limit on the size of files stands in for a full disk. */
#define CRAMPED "trap '' XFSZ; ulimit -f 1; "
    assert_fails(CRAMPED SMALL "--seconds 0.2 -o old.png", "old.png: not written");
    assert_fails(CRAMPED SMALL "--seconds 0.2 -o old.mp4", "old.mp4: not written");
    assert_fails(CRAMPED SMALL "--seconds 0.2 -o old.gif", "old.gif: not written");
    assert_holds_old_words("old.png");
    assert_holds_old_words("old.mp4");
    assert_holds_old_words("old.gif");
}

TEST(an_interrupt_leaves_a_playable_part_and_no_child)
{
    /* The encoder's stand-in presses Ctrl+C once frames are reaching the draft. */
    studio_stand_in("echo $$ > encoder; (until [ -s .amalgam*.mp4 ]; do sleep 0.02; done; "
                    "kill -INT $PPID) > /dev/null 2>&1 & exec \"$FFMPEG\" \"$@\"");
    assert_fails("echo old > long.mp4; " ENDLESS "-o long.mp4", "long-unfinished.mp4");
    studio_stand_in(NULL);
    assert_holds_old_words("long.mp4");
    assert_true(studio_duration("long-unfinished.mp4") > 0);
    assert_runs("! kill -0 \"$(cat encoder)\"");
}

TEST(a_terminal_sees_the_time_left)
{
    if (studio_shell("script -qec true /dev/null") != 0) skip();
    studio_stand_in("sleep 0.2; exec \"$FFMPEG\" \"$@\"");
    assert_runs("script -qec \"" SMALL "--seconds 3 -o seen.mp4\" /dev/null");
    studio_stand_in(NULL);
    assert_contains(studio_output(), "%  0:");
    assert_contains(studio_output(), " left");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_still_is_repeatable_and_quiet),
        cmocka_unit_test(films_have_the_length_and_rate_asked_for),
        cmocka_unit_test(a_transparent_background_stays_so),
        cmocka_unit_test(a_coarse_framebuffer_is_enlarged_as_the_preset_says),
        cmocka_unit_test(a_video_lends_its_size_rate_length_and_sound),
        cmocka_unit_test(a_video_that_is_cut_short_gives_what_it_has_and_says_so),
        cmocka_unit_test(an_input_is_never_replaced),
        cmocka_unit_test(a_failure_leaves_the_old_file),
        cmocka_unit_test(an_interrupt_leaves_a_playable_part_and_no_child),
        cmocka_unit_test(a_terminal_sees_the_time_left),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
