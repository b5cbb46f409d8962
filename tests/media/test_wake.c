/* From a video file, through ffmpeg and optical flow, to waves: movement touches the liquid where
 * it happens, and noise does not touch it at all. */
#include "io/pixels.h"
#include "studio.h"

#include "support/rig.h"

#include <math.h>

enum { WIDTH = 320, HEIGHT = 240, PATH_Y = 60, COLUMNS = 8 };

/* A second of a textured still scene with sensor noise, 320 x 240. A disc crosses from left to
 * right along `disc_y`, and is gone before the end. */
static void film_scene(int disc_y)
{
    am_image scene = studio_image(WIDTH, HEIGHT, 0), disc = studio_image(48, 48, 0);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            am_image_row(&scene, y)[x] =
                BLACK | 0x010101 * (uint32_t)(100 + 35 * (sin(x * 0.37) + sin(y * 0.43)));
    studio_disc(&disc, 24, 24, 24, 0xfff0d0b0);
    studio_save(scene, "scene.png");
    studio_save(disc, "disc.png");
    studio_ffmpeg(
        "-r 30 -loop 1 -i scene.png -i disc.png -frames:v 30 -c:v rawvideo -pix_fmt bgr24 -lavfi "
        "'overlay=x=-48+420*t:y=%d:format=rgb,noise=alls=10:allf=t' scene.nut",
        disc_y - 24);
}

/* Renders the video's last frame through slow water . */
static am_image render_scene(void)
{
    int status = studio_shell("'" PROGRAM "' render --mode ripple --video scene.nut -o out.png "
                              "--set ripple.rain=0 --set ripple.feedback=0 --set ripple.speed=0.1");
    if (status != 0) fail_msg("%s", studio_output());
    return studio_load("out.png");
}

static double difference_within(const am_image *a, const am_image *b, int x, int y, int width,
                                int height)
{
    am_image part_a = pixels_view(a, x, y, width, height),
             part_b = pixels_view(b, x, y, width, height);
    return image_difference(&part_a, &part_b);
}

static am_image last_frame(void)
{
    studio_ffmpeg("-i scene.nut -vf trim=start_frame=29 -frames:v 1 last.png");
    return studio_load("last.png");
}

TEST(a_crossing_disc_leaves_a_wake_along_its_path_and_nowhere_else)
{
    film_scene(PATH_Y);
    am_image stirred = render_scene(), plain = last_frame();
    for (int i = 1; i < COLUMNS - 1; i++) {
        int x = i * WIDTH / COLUMNS, width = WIDTH / COLUMNS;
        assert_between(difference_within(&stirred, &plain, x, PATH_Y - 40, width, 80), 3, 255);
        assert_between(difference_within(&stirred, &plain, x, 170, width, HEIGHT - 170), 0, 0.5);
    }
    am_image_free(&stirred);
    am_image_free(&plain);
}

TEST(noise_alone_leaves_the_water_flat)
{
    film_scene(-100);
    am_image stirred = render_scene(), plain = last_frame();
    assert_between(image_difference(&stirred, &plain), 0, 0.5);
    am_image_free(&stirred);
    am_image_free(&plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crossing_disc_leaves_a_wake_along_its_path_and_nowhere_else),
        cmocka_unit_test(noise_alone_leaves_the_water_flat),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
