/* The panel and the strip, by mouse, finger and keyboard. */
#include "desk.h"

/* Places in a window of this size. */
enum { WIDTH = 800, HEIGHT = 480 };
enum { FIRST_ROW = 115, ROW_DOT = 430, TRACK_START = 576, TRACK_END = 706 };
enum { STRIP_MODES = 440, STRIP_FIRST_MODE = 140, STRIP_HELP_BUTTON = 655 };

/* A coarse framebuffer, since it is the overlays that matter. */
static desk open_large(const char *mode)
{
    static const char *const coarse[] = {"display.resolution=48"};
    return desk_open((window_def){
        .mode = mode, .sets = coarse, .set_count = 1, .width = WIDTH, .height = HEIGHT});
}

static desk open_panel(const char *mode)
{
    desk self = open_large(mode);
    desk_key(&self, SDLK_TAB);
    desk_run(&self, 0.2);
    return self;
}

static double viscosity(const desk *self)
{
    return deck_number(&self->toy->deck, am_mode_name(self->toy->deck.mode), "viscosity");
}

TEST(a_slider_follows_the_mouse_anywhere_without_stirring)
{
    desk self = open_panel("chrome");
    desk_button(&self, SDL_BUTTON_LEFT, true, (TRACK_START + TRACK_END) / 2, FIRST_ROW);
    desk_run(&self, 0.05);
    assert_between(viscosity(&self), 0.1, 0.6);

    const int places[] = {WIDTH + 50, 100};
    for (int i = 0; i < 2; i++) {
        desk_move(&self, places[i], 300);
        assert_int_equal(self.toy->pointers.queued, 0);
        desk_run(&self, 0.05);
        assert_near(viscosity(&self), 1 - i, 0);
    }
    desk_button(&self, SDL_BUTTON_LEFT, false, 100, 300);
    desk_click(&self, ROW_DOT, FIRST_ROW);
    desk_run(&self, 0.05);
    assert_false(deck_is_modified(&self.toy->deck));
    desk_close(&self);
}

TEST(a_stroke_that_crosses_the_panel_turns_nothing)
{
    desk self = open_panel("chrome");
    desk_button(&self, SDL_BUTTON_LEFT, true, 100, FIRST_ROW);
    desk_move(&self, TRACK_END, FIRST_ROW);
    desk_run(&self, 0.05);
    assert_true(pointers_are_stirring(&self.toy->pointers));
    assert_false(deck_is_modified(&self.toy->deck));
    desk_close(&self);
}

TEST(the_wheel_scrolls_the_panel_or_else_sizes_the_pointer)
{
    desk self = open_panel("chrome");
    desk_move(&self, TRACK_END, FIRST_ROW);
    desk_wheel(&self, -2);
    desk_run(&self, 0.05);
    assert_true(self.toy->overlays.panel.scroll > 0);
    assert_near(toy_pointer_scale(self.toy), 1, 0);
    desk_move(&self, 100, 100);
    desk_wheel(&self, -5);
    assert_near(toy_pointer_scale(self.toy), 0.5, 1e-6);
    desk_close(&self);
}

TEST(the_keyboard_steps_types_and_resets)
{
    desk self = open_panel("chrome");
    double before = viscosity(&self);
    desk_key(&self, SDLK_RIGHT);
    assert_between(viscosity(&self) - before, 0.005, 0.1);
    assert_string_equal(desk_preset(&self), "chrome");

    desk_key(&self, SDLK_DOWN);
    desk_key(&self, SDLK_RETURN);
    desk_type(&self, "-1");
    desk_key(&self, SDLK_RETURN);
    assert_contains(self.toy->overlays.prompt.objection.message, "0 to");
    desk_command(&self, SDLK_a);
    desk_type(&self, "3,25");
    desk_key(&self, SDLK_RETURN);
    assert_string_equal(desk_setting(&self, "chrome", "damping"), "3.25");

    desk_key(&self, SDLK_BACKSPACE);
    desk_key(&self, SDLK_UP);
    desk_key(&self, SDLK_BACKSPACE);
    assert_false(deck_is_modified(&self.toy->deck));
    desk_close(&self);
}

TEST(every_row_of_every_mode_takes_the_arrow_keys)
{
    for (int mode = 0; mode < am_mode_count(); mode++) {
        desk self = open_panel(am_mode_name(mode));
        do {
            desk_key(&self, SDLK_RIGHT);
            desk_key(&self, SDLK_LEFT);
            desk_key(&self, SDLK_LEFT);
            desk_key(&self, SDLK_DOWN);
        } while (self.toy->overlays.panel.selected > 0);
        desk_settle(&self);
        assert_string_equal(self.toy->overlays.notices.problem.text.message, "");
        assert_true(deck_is_modified(&self.toy->deck));
        desk_close(&self);
    }
}

TEST(the_strip_comes_at_the_bottom_edge_and_goes_again)
{
    desk self = open_large("ripple");
    desk_move(&self, STRIP_FIRST_MODE, HEIGHT - 2);
    desk_run(&self, 0.3);
    desk_click(&self, STRIP_FIRST_MODE, STRIP_MODES);
    desk_run(&self, 0.05);
    assert_int_equal(self.toy->deck.mode, 0);

    desk_move(&self, 100, 100);
    desk_run(&self, 3);
    desk_click(&self, STRIP_HELP_BUTTON, STRIP_MODES);
    desk_run(&self, 0.05);
    assert_false(self.toy->overlays.help_open);
    desk_close(&self);
}

TEST(one_tap_brings_the_strip_and_the_next_uses_it)
{
    desk self = open_large("chrome");
    for (int tap = 0; tap < 2; tap++) {
        float x = (float)STRIP_HELP_BUTTON / WIDTH, y = (float)STRIP_MODES / HEIGHT;
        desk_finger(&self, SDL_FINGERDOWN, tap, x, y);
        desk_finger(&self, SDL_FINGERUP, tap, x, y);
        desk_run(&self, 0.5);
        assert_int_equal(self.toy->overlays.help_open, tap);
    }
    desk_close(&self);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed(a_slider_follows_the_mouse_anywhere_without_stirring),
        sandboxed(a_stroke_that_crosses_the_panel_turns_nothing),
        sandboxed(the_wheel_scrolls_the_panel_or_else_sizes_the_pointer),
        sandboxed(the_keyboard_steps_types_and_resets),
        sandboxed(every_row_of_every_mode_takes_the_arrow_keys),
        sandboxed(the_strip_comes_at_the_bottom_edge_and_goes_again),
        sandboxed(one_tap_brings_the_strip_and_the_next_uses_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
