/* Shapes against their known areas, and text against its room. */
#include "support/testing.h"
#include "ui/ui.h"

#include <math.h>

#define WHITE 0xffffffffu

static am_image clear_image(void)
{
    am_image image = {0};
    assert_true(am_image_allocate(&image, 200, 150));
    return image;
}

/* In pixels. Frees the image. */
static double painted_area(am_image *image)
{
    double sum = 0;
    for (int i = 0; i < image->stride * image->height; i++)
        sum += (image->pixels[i] >> 24) / 255.0;
    am_image_free(image);
    return sum;
}

TEST(shapes_cover_their_areas_at_any_scale)
{
    for (int halves = 2; halves <= 4; halves++) {
        double square = halves * halves / 4.0;
        am_image images[] = {clear_image(), clear_image(), clear_image()};
        canvas box = canvas_on(&images[0], halves / 2.0f), ring = box, line = box;
        ring.image = images[1];
        line.image = images[2];
        canvas_fill(&box, (rect){10, 10, 80, 40}, 12, WHITE);
        canvas_outline(&ring, (rect){10, 10, 60, 60}, ROUND, 2, WHITE);
        canvas_line(&line, 10, 10, 40, 50, 4, WHITE);
        assert_near(painted_area(&images[0]) / square, 80 * 40 - (4 - M_PI) * 12 * 12, 2);
        assert_near(painted_area(&images[1]) / square, M_PI * (30 * 30 - 28 * 28), 2);
        assert_near(painted_area(&images[2]) / square, 50 * 4 + M_PI * 2 * 2, 2);
    }
}

TEST(paint_on_a_clear_layer_is_premultiplied)
{
    am_image image = clear_image();
    canvas layer = canvas_on(&image, 1);
    layer.opacity = 0.5f;
    canvas_fill(&layer, (rect){0, 0, 100, 100}, 0, 0xffff8000u);
    assert_int_equal(am_image_row(&image, 50)[50], 0x80804000u);
    am_image_free(&image);
}

TEST(every_painted_pixel_is_noted_once_and_none_escapes_the_clip)
{
    am_image image = clear_image();
    ui frame = {0};
    ui_begin(&frame, &image, 1, 0);
    ui_card(&frame, (rect){-30, 100, 120, 200}, CARD_RADIUS);
    canvas_clip(&frame.canvas, (rect){150, 0, 500, 40});
    ui_text(&frame, (rect){100, 10, 900, 40}, ALIGN_LEFT, TEXT_LARGE, WHITE, "Quicksilver");

    for (SDL_Point at = {0, 0}; at.y < image.height; at.y++) {
        for (at.x = 0; at.x < image.width; at.x++) {
            int notes = 0;
            for (int band = 0; band < CANVAS_BANDS; band++)
                notes += SDL_PointInRect(&at, &frame.canvas.painted[band]);
            bool painted = am_image_row(&image, at.y)[at.x] != 0;
            assert_in_range(notes, painted, 1);
            if (at.y < 60 && (at.x < 125 || at.y >= 34)) assert_false(painted);
        }
    }
    ui_free(&frame);
    am_image_free(&image);
}

TEST(long_text_is_elided_or_wrapped_to_its_room)
{
    const char *text = "Ртуть runs through /a/very/long/path/that/has/no/spaces/at/all.ini";
    typesetter type = {0};
    typesetter_set_scale(&type, 2);
    const lettering whole = *typeset(&type, TEXT_BODY, text, TEXT_RUNS_ON, 0);
    assert_in_range(whole.shape.width, 600, 1200);
    assert_in_range(typeset(&type, TEXT_BODY, text, TEXT_ELIDES, 200)->shape.width, 160, 200);
    const lettering *block = typeset(&type, TEXT_BODY, text, TEXT_WRAPS, 200);
    assert_in_range(block->shape.width, 1, 200);
    assert_in_range(block->shape.height / whole.shape.height, whole.shape.width / 200, 7);
    typesetter_free(&type);
}

TEST(arabic_is_drawn_joined)
{
    int major = 0, minor = 0, patch = 0;
    TTF_GetHarfBuzzVersion(&major, &minor, &patch);
    if (major == 0) skip(); /* this SDL_ttf cannot shape */

    typesetter type = {0};
    typesetter_set_scale(&type, 2);
    int letter = typeset(&type, TEXT_LARGE, "ب", TEXT_RUNS_ON, 0)->shape.width;
    int joined = typeset(&type, TEXT_LARGE, "بببب", TEXT_RUNS_ON, 0)->shape.width;
    assert_between((double)joined / letter, 1.5, 3); /* boxes, or letters apart, would give 4 */
    typesetter_free(&type);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_areas_at_any_scale),
        cmocka_unit_test(paint_on_a_clear_layer_is_premultiplied),
        cmocka_unit_test(every_painted_pixel_is_noted_once_and_none_escapes_the_clip),
        cmocka_unit_test(long_text_is_elided_or_wrapped_to_its_room),
        cmocka_unit_test(arabic_is_drawn_joined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
