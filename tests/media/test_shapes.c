/* Logos and words as shapes for mercury to form. */
#include "io/pixels.h"
#include "studio.h"

#include "io/silhouette.h"
#include "io/word.h"
#include "io/word_wrap.h"

#include <SDL.h>

#include <math.h>
#include <string.h>

static double coverage(const am_image *shape)
{
    double sum = 0;
    for (int y = 0; y < shape->height; y++)
        for (int x = 0; x < shape->width; x++)
            sum += am_image_row(shape, y)[x] >> 24;
    return sum / 255 / shape->width / shape->height;
}

/* How many separate stretches of ink there are, seen along the columns or along the rows. */
static int count_stretches(const am_image *shape, bool columns)
{
    int count = 0;
    bool before = false;
    for (int i = 0; i < (columns ? shape->width : shape->height); i++) {
        am_image line = columns ? pixels_view(shape, i, 0, 1, shape->height)
                                : pixels_view(shape, 0, i, shape->width, 1);
        bool inked = pixels_content(&line).width > 0;
        count += inked && !before;
        before = inked;
    }
    return count;
}

/* ---- Logos -----------------------------------------------------------------------------------*/

static am_image trace(am_image picture)
{
    am_image shape = {0};
    assert_true(silhouette_trace(&picture, &shape));
    am_image_free(&picture);
    return shape;
}

static am_image ring(uint32_t ground, uint32_t ink)
{
    am_image image = studio_image(300, 200, ground);
    studio_disc(&image, 120, 90, 60, ink);
    studio_disc(&image, 120, 90, 30, ground);
    return image;
}

static void assert_traces_to_ring(am_image picture)
{
    am_image shape = trace(picture);
    assert_in_range(shape.width, SHAPE_SIDE - 24, SHAPE_SIDE);
    assert_in_range(shape.height, SHAPE_SIDE - 24, SHAPE_SIDE);
    assert_near(coverage(&shape), M_PI / 4 * 0.75, 0.025);
    assert_color(studio_pixel(&shape, 0.5, 0.5), 0, 0);
    assert_color(studio_pixel(&shape, 0.12, 0.5), WHITE, 0);
    am_image_free(&shape);
}

TEST(a_logo_is_found_on_any_ground)
{
    assert_traces_to_ring(ring(0, BLACK));
    assert_traces_to_ring(ring(0, 0x60606060)); /* a watermark */
    assert_traces_to_ring(ring(WHITE, BLACK));
    assert_traces_to_ring(ring(BLACK, WHITE));
    assert_traces_to_ring(ring(WHITE, 0xffffe8b0));      /* pale yellow */
    assert_traces_to_ring(ring(0xff008000, 0xffff0000)); /* equally bright */
}

TEST(jpeg_noise_is_not_part_of_a_logo)
{
    studio_save(ring(WHITE, 0xff203060), "ring.png");
    studio_ffmpeg("-i ring.png -q:v 8 ring.jpg");
    assert_traces_to_ring(studio_load("ring.jpg"));
}

TEST(a_logo_may_touch_its_border)
{
    am_image cross = studio_image(90, 90, WHITE);
    studio_fill(&cross, 30, 0, 30, 90, RED);
    studio_fill(&cross, 0, 30, 90, 30, RED);
    am_image shape = trace(cross);
    assert_near(coverage(&shape), 5.0 / 9, 0.01);
    am_image_free(&shape);
}

TEST(photos_and_blanks_have_no_silhouette)
{
    studio_ffmpeg("-f lavfi -i mandelbrot=s=320x240 -frames:v 1 photo.png -frames:v 1 "
                  "-vf pad=340:260:10:10:white framed.png");
    assert_null(trace(studio_load("photo.png")).pixels);
    assert_null(trace(studio_load("framed.png")).pixels);
    assert_null(trace(studio_image(64, 64, RED)).pixels);
    assert_null(trace(studio_image(64, 64, 0)).pixels);
    assert_null(trace(studio_image(1, 1, WHITE)).pixels);
}

/* ---- Words -----------------------------------------------------------------------------------*/

static am_picture *set(const char *text, float aspect)
{
    am_error error;
    am_picture *shape = NULL;
    word *letters = word_create(text, "", &error);
    if (!letters || !word_shape(letters, aspect, &shape, &error)) fail_msg("%s", error.message);
    am_picture_retain(shape);
    word_destroy(letters);
    return shape;
}

static int count_in_word(const char *text, float aspect, bool columns)
{
    am_picture *shape = set(text, aspect);
    int count = count_stretches(am_picture_image(shape), columns);
    am_picture_release(shape);
    return count;
}

TEST(letters_are_heavy_apart_and_cropped)
{
    am_picture *picture = set("HOMBRE", 1.8f);
    const am_image *shape = am_picture_image(picture);
    assert_in_range(shape->width, 1000, 1500);
    assert_int_equal(count_stretches(shape, true), 6);
    assert_int_equal(pixels_content(shape).width, shape->width);
    assert_int_equal(pixels_content(shape).height, shape->height);
    assert_true(coverage(shape) > 0.45);
    am_picture_release(picture);
}

TEST(phrases_wrap_to_suit_the_window)
{
    assert_int_equal(count_in_word("ONE TWO SIX TEN", 12, false), 1);
    assert_int_equal(count_in_word("ONE TWO SIX TEN", 1.8f, false), 2);
    assert_int_equal(count_in_word("ONE TWO SIX TEN", 0.56f, false), 4);
    assert_int_equal(count_in_word("AMALGAM", 0.56f, false), 1);
    assert_int_equal(count_in_word("T-1000", 1.8f, false), 1);
    assert_in_range(count_in_word("SUPERCALIFRAGILISTICEXPIALIDOCIOUS", 1.8f, false), 3, 4);
}

TEST(scripts_are_shaped_by_their_own_rules)
{
    assert_int_equal(count_in_word("МИР", 3, true), 3);
    assert_int_equal(count_in_word("e\u0301e\u0301", 3, true), 2);
    assert_int_equal(count_in_word("محمد", 3, true), 1); /* four letters, joined */

    am_picture *picture = set("לי", 3); /* the tall letter comes first, so it is on the right */
    const am_image *shape = am_picture_image(picture);
    am_image top_left = pixels_view(shape, 0, 0, shape->width / 4, shape->height / 10);
    assert_int_equal(pixels_content(&top_left).width, 0);
    am_picture_release(picture);
}

TEST(numbers_read_left_to_right_within_hebrew)
{
    word_piece pieces[WORD_MAX_CHARACTERS];
    int order[WORD_MAX_CHARACTERS], count = word_split(" שנה (24)  x! ", pieces);
    assert_int_equal(count, 9);
    word_visual_order(pieces, 0, count, order);
    static const char *const expected[] = {"!", "x", " ", ")", "2", "4", "(", " ", "שנה"};
    for (int i = 0; i < count; i++)
        assert_string_equal(pieces[order[i]].text, expected[i]);
}

TEST(a_missing_glyph_or_font_is_named)
{
    am_error error;
    assert_null(word_create("A水", "", &error));
    assert_contains(error.message, "\"水\" (U+6C34)");
    assert_contains(error.message, "--font");
    studio_shell("echo words > broken.ttf");
    assert_null(word_create("A", "broken.ttf", &error));
    assert_contains(error.message, "broken.ttf");
}

TEST(any_text_gives_a_modest_shape_or_none)
{
    static const char *const marks[] = {" ", "W", "i", "-", ".", "\u0301", "\u200d", "م", "ש", "7"};
    assert_null(set(" \t ", 1));
    for (uint32_t round = 0, random = 1; round < 40; round++) {
        char text[WORD_MAX_BYTES + 1] = "";
        for (uint32_t i = 0; i <= round; i++) {
            random = random * 1664525 + 1013904223;
            SDL_strlcat(text, marks[(random >> 16) % SDL_arraysize(marks)], sizeof text);
        }
        am_picture *shape = set(text, powf(2, (float)(round % 9) - 4));
        if (shape) assert_true(am_picture_image(shape)->width < 2 * SHAPE_SIDE);
        if (shape) assert_true(am_picture_image(shape)->height < 2 * SHAPE_SIDE);
        am_picture_release(shape);
    }
}

TEST(a_white_mark_is_cut_out_of_its_badge)
{
    am_image badge = studio_image(300, 200, 0);
    studio_disc(&badge, 120, 90, 60, BLUE);
    studio_disc(&badge, 120, 90, 30, WHITE);
    assert_traces_to_ring(badge);
    assert_traces_to_ring(ring(0, WHITE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_logo_is_found_on_any_ground),
        cmocka_unit_test(jpeg_noise_is_not_part_of_a_logo),
        cmocka_unit_test(a_logo_may_touch_its_border),
        cmocka_unit_test(photos_and_blanks_have_no_silhouette),
        cmocka_unit_test(letters_are_heavy_apart_and_cropped),
        cmocka_unit_test(phrases_wrap_to_suit_the_window),
        cmocka_unit_test(scripts_are_shaped_by_their_own_rules),
        cmocka_unit_test(numbers_read_left_to_right_within_hebrew),
        cmocka_unit_test(a_missing_glyph_or_font_is_named),
        cmocka_unit_test(any_text_gives_a_modest_shape_or_none),
        cmocka_unit_test(a_white_mark_is_cut_out_of_its_badge),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
