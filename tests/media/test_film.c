/* Films out through one pipe and back in through the other. */
#include "studio.h"

#include "io/disk.h"
#include "io/film.h"
#include "io/recorder.h"
#include "io/video.h"
#include "io/yuv.h"

#include <SDL.h>

#include <stdio.h>
#include <string.h>

static void write_film(const char *path, film_def def, const am_image *frame, int count)
{
    am_error error;
    def.width = frame->width;
    def.height = frame->height;
    film *output = film_start(path, &def, &error);
    assert_non_null(output);
    for (int i = 0; i < count; i++)
        assert_true(film_add(output, frame, i));
    if (!film_finish(output, &error)) fail_msg("%s", error.message);
}

/* Leaves the last frame in `frame`, and gives their number. */
static int read_film(const char *path, video_facts *facts, am_image *frame)
{
    am_error error;
    if (!video_probe(path, facts, &error)) fail_msg("%s", error.message);
    video *input = video_open_file(path, facts, false, &error);
    assert_non_null(input);
    int count = 0;
    while (video_read(input, frame))
        count++;
    assert_true(video_close(input, &error));
    return count;
}

TEST(every_format_keeps_size_rate_and_colour)
{
    am_image picture = studio_quadrants(51, 33), frame = {0};
    studio_fill(&picture, 0, 0, 10, 6, 0xffc08040);
    for (film_format format = 0; format < FILM_FORMAT_COUNT; format++) {
        char path[100];
        snprintf(path, sizeof path, "%s%s", AWKWARD_NAME, film_extension(format));
        write_film(path, (film_def){.format = format, .rate = {25, 1}}, &picture, 10);
        video_facts facts;
        assert_int_equal(read_film(path, &facts, &frame), 10);
        assert_true(facts.width == 51 && facts.height == 33);
        assert_near(frame_rate_value(facts.rate), 25, 0.001);
        assert_quadrants(&frame, 6);
        assert_color(am_image_row(&frame, 2)[4], 0xffc08040, 6);
    }
    assert_int_equal(studio_count_files(".amalgam*"), 0);
    assert_false(studio_has_children());
    am_image_free(&picture);
    am_image_free(&frame);
}

TEST(a_gif_spends_nothing_on_changes_too_small_to_see)
{
    film *output = film_start("calm.gif", &(film_def){FILM_GIF, 64, 64, .rate = {25, 1}}, NULL);
    am_image picture = studio_image(64, 64, 0);
    for (uint32_t frame = 0, random = 1; frame < 20; frame++) {
        for (int i = 0; i < 64 * picture.stride; i++) {
            random = random * 1664525 + 1013904223;
            picture.pixels[i] = 0xff404040 + 0x010101 * ((random >> 16) % 3);
        }
        assert_true(film_add(output, &picture, frame));
    }
    assert_true(film_finish(output, NULL));
    assert_in_range(SDL_atoi(studio_probe("calm.gif", "format=size")), 1, 4000);
    am_image_free(&picture);
}

TEST(colours_follow_bt709)
{
    am_image picture = studio_image(2, 2, 0);
    for (uint32_t color = 0; color <= 0xffffff; color += 255) {
        studio_fill(&picture, 0, 0, 2, 2, color);
        uint8_t planes[6];
        yuv420_from_image(planes, &picture);
        double red = color >> 16, green = color >> 8 & 255, blue = color & 255;
        double luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        assert_near(planes[3], 16 + luma * 219 / 255, 0.52);
        assert_near(planes[4], 128 + (blue - luma) / 1.8556 * 224 / 255, 0.52);
        assert_near(planes[5], 128 + (red - luma) / 1.5748 * 224 / 255, 0.52);
    }
    am_image_free(&picture);
}

TEST(webm_and_mov_carry_straight_alpha)
{
    am_image picture = studio_image(64, 32, 0);
    studio_fill(&picture, 32, 0, 32, 32, 0x80804000);
    write_film("a.webm", (film_def){.format = FILM_WEBM, .rate = {30, 1}, .alpha = true}, &picture,
               2);
    write_film("a.mov", (film_def){.format = FILM_MOV, .rate = {30, 1}, .alpha = true}, &picture,
               2);
    am_image_free(&picture);
    assert_string_equal(studio_probe("a.mov", "stream=codec_name,profile"), "prores,4444");
    studio_ffmpeg(
        "-c:v libvpx-vp9 -i a.webm -i a.mov -map 0 -frames:v 1 0.png -map 1 -frames:v 1 1.png");
    for (int i = 0; i < 2; i++) {
        am_image frame = studio_load(i ? "1.png" : "0.png");
        assert_color(studio_pixel(&frame, 0.25, 0.5), 0, 2);
        assert_color(studio_pixel(&frame, 0.75, 0.5), 0x80804000, 4);
        am_image_free(&frame);
    }
}

TEST(a_phone_video_is_upright_with_square_pixels)
{
    studio_save(studio_quadrants(32, 64), "upright.png");
    studio_ffmpeg("-r 30000/1001 -loop 1 -i upright.png -frames:v 3 -vf transpose=clock turned.mp4 "
                  "-frames:v 3 -vf scale=16:64,setsar=2 squeezed.mp4");
    /* Which of these two ways to mark a rotation works depends on ffmpeg's version. */
    studio_ffmpeg("-display_rotation 90 -i turned.mp4 -c copy phone.mp4 || \"$FFMPEG\" -v error "
                  "-i turned.mp4 -c copy -metadata:s:v rotate=90 phone.mp4");
    am_image frame = {0};
    for (int i = 0; i < 2; i++) {
        video_facts facts;
        assert_int_equal(read_film(i ? "phone.mp4" : "squeezed.mp4", &facts, &frame), 3);
        assert_true(frame.width == 32 && frame.height == 64);
        assert_true(facts.rate.frames == 30000 && facts.rate.seconds == 1001);
        assert_quadrants(&frame, 12);
    }
    am_image_free(&frame);
}

TEST(what_is_no_video_is_explained)
{
    studio_ffmpeg("-f lavfi -i sine=d=0.1 sound.mp4; echo words > words.mp4");
    video_facts facts;
    am_error error;
    assert_false(video_probe("sound.mp4", &facts, &error));
    assert_contains(error.message, "no moving picture");
    assert_false(video_probe("words.mp4", &facts, &error));
    assert_contains(error.message, "words.mp4: cannot be played");

    studio_hide_ffmpeg();
    assert_false(video_probe("sound.mp4", &facts, &error));
    studio_stand_in(NULL);
    assert_contains(error.message, "install ffmpeg");
}

static recorder *start_recording(const char *path, film_format format, uint64_t spare_bytes)
{
    film_def def = {.format = format, .width = 64, .height = 48, .rate = {25, 1}, .live = true};
    return recorder_start(path, &def, spare_bytes, NULL);
}

TEST(a_recording_with_gaps_plays_at_true_speed)
{
    am_image red = studio_image(32, 24, RED), blue = studio_image(200, 100, BLUE);
    for (film_format format = FILM_MP4; format <= FILM_GIF; format++) {
        const char *path = format == FILM_GIF ? "gaps.gif" : "gaps.mp4";
        recorder *recording = start_recording(path, format, 0);
        recorder_show(recording, &red, true, 0.01);
        recorder_show(recording, &blue, false, 2.01);
        recorder_stop(recording, 5);
        assert_int_equal(recorder_finish(recording, NULL), RECORDING_SAVED);
        assert_string_equal(studio_probe(path, "packet=pts_time"), "0.000000,2.000000,4.960000");

        video_facts facts;
        am_image frame = {0};
        read_film(path, &facts, &frame);
        assert_color(studio_pixel(&frame, 0.5, 0.5), BLUE, 6);
        am_image_free(&frame);
    }
    am_image_free(&red);
    am_image_free(&blue);
}

TEST(a_stuck_encoder_does_not_hold_up_the_frame_loop)
{
    studio_stand_in("until [ -e go ]; do sleep 0.01; done; exec \"$FFMPEG\" \"$@\"");
    recorder *recording = start_recording("stuck.mp4", FILM_MP4, 0);
    studio_stand_in(NULL);
    am_image picture = studio_quadrants(64, 48);
    for (int i = 0; i < 2500; i++) /* far more than a pipe holds */
        recorder_show(recording, &picture, false, i / 25.0);
    recorder_stop(recording, 100);
    studio_shell(": > go");
    assert_int_equal(recorder_finish(recording, NULL), RECORDING_SAVED);
    assert_near(studio_duration("stuck.mp4"), 100, 0.1);
    assert_in_range(SDL_atoi(studio_probe("stuck.mp4", "stream=nb_frames")), 2, 200);
    am_image_free(&picture);
}

TEST(a_recording_stops_before_the_disk_is_full)
{
    enum { MEGABYTE = 1 << 20 };
    assert_null(start_recording("full.mp4", FILM_MP4, UINT64_MAX));

    recorder *recording =
        start_recording("full.mp4", FILM_MP4, disk_free_bytes(".") - 16 * MEGABYTE);
    assert_non_null(recording);
    am_image picture = studio_quadrants(64, 48);
    for (int i = 0; i < 40 && recorder_is_filming(recording); i++) {
        studio_shell("head -c %d /dev/urandom >> ballast", 4 * MEGABYTE);
        recorder_show(recording, &picture, false, i / 25.0);
    }
    recorder_stop(recording, 2);
    assert_int_equal(recorder_finish(recording, NULL), RECORDING_CUT_SHORT);
    assert_string_equal(studio_probe("full.mp4", "stream=width,height"), "64,48");
    am_image_free(&picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_keeps_size_rate_and_colour),
        cmocka_unit_test(a_gif_spends_nothing_on_changes_too_small_to_see),
        cmocka_unit_test(colours_follow_bt709),
        cmocka_unit_test(webm_and_mov_carry_straight_alpha),
        cmocka_unit_test(a_phone_video_is_upright_with_square_pixels),
        cmocka_unit_test(what_is_no_video_is_explained),
        cmocka_unit_test(a_recording_with_gaps_plays_at_true_speed),
        cmocka_unit_test(a_stuck_encoder_does_not_hold_up_the_frame_loop),
        cmocka_unit_test(a_recording_stops_before_the_disk_is_full),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
