/* Keys and dropped files. */
#include "desk.h"

#include "io/picture.h"

#include <math.h>

#define assert_word(self, word) assert_string_equal(desk_setting(self, "mercury", "text"), word)

static void type_word(desk *self, const char *word)
{
    desk_key(self, SDLK_t);
    desk_type(self, word);
    desk_key(self, SDLK_RETURN);
    desk_settle(self);
}

TEST(it_opens_on_mercury_and_digits_choose_modes)
{
    desk self = desk_open((window_def){.width = 64, .height = 48});
    assert_string_equal(am_mode_name(self.toy->deck.mode), "mercury");
    for (int mode = 0; mode < am_mode_count(); mode++) {
        desk_key(&self, SDLK_1 + mode);
        assert_int_equal(self.toy->deck.mode, mode);
    }
    desk_key(&self, SDLK_9);
    desk_chord(&self, KMOD_LALT, SDLK_1);
    assert_int_equal(self.toy->deck.mode, am_mode_count() - 1);
    desk_close(&self);
}

TEST(a_switch_dissolves_instead_of_cutting)
{
    desk self = desk_open_on("chrome");
    desk_key(&self, SDLK_SPACE);
    am_image before = {0};
    assert_true(am_image_allocate(&before, self.picture.width, self.picture.height));
    double largest = 0, sum = 0;
    for (int frame = 0; frame < 60; frame++) {
        if (frame < 9 && frame % 4 == 0) desk_key(&self, frame == 4 ? SDLK_1 : SDLK_3);
        am_image_copy(&before, &self.picture);
        desk_frame(&self, 1.0 / 60);
        double step = image_difference(&before, &self.picture);
        largest = fmax(largest, step);
        sum += step;
    }
    assert_between(sum, 20, 255);
    assert_between(largest / sum, 0, 0.1);
    am_image_free(&before);
    desk_close(&self);
}

TEST(m_takes_water_through_every_metal_and_back)
{
    desk self = desk_open_on("ripple");
    const char *const *materials = deck_param(&self.toy->deck, "metal", "material")->choices;
    for (int i = 0; materials[i]; i++) {
        desk_key(&self, SDLK_m);
        assert_string_equal(desk_setting(&self, "ripple", "surface"), "metal");
    }
    desk_key(&self, SDLK_m);
    assert_false(deck_is_modified(&self.toy->deck));
    desk_close(&self);
}

TEST(g_keeps_a_presets_own_strength_of_gravity)
{
    put_file(USER_PRESETS "moon.ini", "[preset]\nmode = mercury\n[mercury]\ngravity = 0.2\n");
    desk self = desk_open_on("mercury");
    const char *expected[] = {"1", "0", "0", "0.2"};
    for (int i = 0; i < 4; i++) {
        if (i == 2) desk_key(&self, SDLK_RIGHT);
        desk_key(&self, SDLK_g);
        assert_string_equal(desk_setting(&self, "mercury", "gravity"), expected[i]);
    }
    desk_close(&self);
}

TEST(t_takes_a_word_to_mercury_and_delete_removes_it)
{
    put_file(USER_PRESETS "other.ini", "[preset]\nmode = mercury\n");
    desk self = desk_open_on("chrome");
    desk_key(&self, SDLK_t);
    for (const char *letter = "f 1q"; *letter; letter++)
        desk_key(&self, *letter);
    desk_key(&self, SDLK_RETURN);
    desk_settle(&self);
    assert_word(&self, "f 1q");
    assert_true(self.toy->deck.has_shape);
    assert_false(self.toy->fullscreen || self.toy->paused);

    desk_key(&self, SDLK_RIGHT);
    assert_word(&self, "f 1q");
    desk_key(&self, SDLK_DELETE);
    desk_settle(&self);
    assert_word(&self, "");
    assert_false(self.toy->deck.has_shape);
    desk_close(&self);
}

TEST(a_word_that_cannot_be_formed_leaves_the_last_one)
{
    desk self = desk_open_on("mercury");
    type_word(&self, "Hg");
    type_word(&self, "\xf0\x93\x80\x80"); /* a hieroglyph */
    assert_word(&self, "Hg");
    assert_contains(self.toy->overlays.notices.problem.text.message, "font");

    type_word(&self, "This sentence has exactly forty-one marks");
    assert_word(&self, "Hg");
    assert_true(self.toy->overlays.prompt.open);
    assert_contains(self.toy->overlays.prompt.objection.message, "40");
    desk_close(&self);
}

static void put_red_picture(const char *path)
{
    am_image red = {0};
    assert_true(am_image_allocate(&red, 32, 32));
    for (int i = 0; i < red.stride * red.height; i++)
        red.pixels[i] = 0xffe00000u;
    assert_true(picture_save_png(&red, path, NULL));
    am_image_free(&red);
}

static bool looks_red(desk *self)
{
    desk_run(self, 3);
    uint32_t pixel = am_image_row(&self->picture, 10)[10];
    return (pixel >> 16 & 0xff) > 100 + (pixel >> 8 & 0xff);
}

TEST(a_photo_dropped_on_mercury_goes_under_water_until_it_is_deleted)
{
    put_red_picture("red.png");
    put_file("broken.png", "\x89PNG\r\n\x1a\n and no more");
    desk self = desk_open_on("mercury");
    desk_drop(&self, "red.png");
    assert_string_equal(am_mode_name(self.toy->deck.mode), "ripple");
    assert_true(looks_red(&self));

    desk_drop(&self, "broken.png");
    assert_contains(self.toy->overlays.notices.problem.text.message, "broken.png");
    assert_true(looks_red(&self));
    desk_key(&self, SDLK_DELETE);
    assert_false(looks_red(&self));
    desk_close(&self);
}

TEST(a_remembered_picture_that_has_gone_is_no_trouble)
{
    put_red_picture("red.png");
    desk self = desk_open_on("ripple");
    desk_drop(&self, "red.png");
    desk_close(&self);
    assert_int_equal(remove("red.png"), 0);
    self = desk_open((window_def){0});
    desk_settle(&self);
    assert_string_equal(desk_trouble(&self), "");
    assert_false(deck_is_modified(&self.toy->deck));
    desk_close(&self);
}

TEST(a_screenshot_has_the_windows_size_and_no_overlays)
{
    put_file(USER_PRESETS "coarse.ini",
             "[preset]\nmode = chrome\n[display]\nresolution = 48\nfilter = pixel\n");
    desk self = desk_open((window_def){.preset = "coarse", .width = 160, .height = 96});
    desk_key(&self, SDLK_h);
    desk_run(&self, 0.5);
    desk_command(&self, SDLK_p);
    uint32_t middle = am_image_row(&self.picture, 24)[40];
    while (capture_busy(self.toy->capture))
        desk_settle(&self);

    am_image saved = {0};
    const char *path = strchr(self.toy->overlays.notices.label.text.message, '/'); /* after ~ */
    assert_true(path && picture_load(path + 1, &saved, NULL));
    assert_int_equal(saved.width, 160);
    assert_int_equal(am_image_row(&saved, 48)[80], middle);
    am_image_free(&saved);
    desk_close(&self);
}

TEST(escape_closes_one_thing_at_a_time_and_never_quits)
{
    desk self = desk_open((window_def){.width = 64, .height = 48, .fullscreen = true});
    const overlays *all = &self.toy->overlays;
    desk_key(&self, SDLK_TAB);
    desk_key(&self, SDLK_t);
    const bool *layers[] = {&all->prompt.open, &all->panel.open, &self.toy->fullscreen};
    for (size_t i = 0; i < SDL_arraysize(layers); i++) {
        assert_true(*layers[i]);
        desk_key(&self, SDLK_ESCAPE);
        assert_false(*layers[i]);
    }
    desk_key(&self, SDLK_ESCAPE);
    desk_key(&self, SDLK_q);
    assert_false(self.toy->quit);
    desk_command(&self, SDLK_q);
    assert_true(self.toy->quit);
    desk_close(&self);
}

TEST(keys_work_in_another_alphabet_and_do_not_repeat)
{
    desk self = desk_open_on("chrome");
    SDL_Keysym cyrillic_ef = {.scancode = SDL_SCANCODE_A, .sym = 0x444};
    for (Uint8 repeat = 0; repeat < 2; repeat++)
        desk_send(
            &self,
            (SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = cyrillic_ef}});
    assert_true(self.toy->autoplay);
    desk_close(&self);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed(it_opens_on_mercury_and_digits_choose_modes),
        sandboxed(a_switch_dissolves_instead_of_cutting),
        sandboxed(m_takes_water_through_every_metal_and_back),
        sandboxed(g_keeps_a_presets_own_strength_of_gravity),
        sandboxed(t_takes_a_word_to_mercury_and_delete_removes_it),
        sandboxed(a_word_that_cannot_be_formed_leaves_the_last_one),
        sandboxed(a_photo_dropped_on_mercury_goes_under_water_until_it_is_deleted),
        sandboxed(a_remembered_picture_that_has_gone_is_no_trouble),
        sandboxed(a_screenshot_has_the_windows_size_and_no_overlays),
        sandboxed(escape_closes_one_thing_at_a_time_and_never_quits),
        sandboxed(keys_work_in_another_alphabet_and_do_not_repeat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
