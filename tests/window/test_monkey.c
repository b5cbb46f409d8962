/* Ten thousand random events, in windows from one pixel up. The sanitizers are the main judge. */
#include "desk.h"

#include "base/random.h"

static am_random dice = {7};

static int roll(int sides)
{
    return am_random_below(&dice, sides);
}

static void press_any_key(desk *self)
{
    static const SDL_Keycode special[] = {SDLK_LEFT,   SDLK_RIGHT,  SDLK_UP,       SDLK_DOWN,
                                          SDLK_TAB,    SDLK_RETURN, SDLK_ESCAPE,   SDLK_BACKSPACE,
                                          SDLK_DELETE, SDLK_HOME,   SDLK_PAGEDOWN, SDLK_SPACE};
    static const char plain[] = "12345mtgarfhi0.#";
    int index = roll(SDL_arraysize(special) + sizeof plain - 1) - (int)SDL_arraysize(special);
    desk_key(self, index < 0 ? special[-index - 1] : plain[index]);
}

static void do_something_rare(desk *self)
{
    static const SDL_WindowEventID changes[] = {SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_RESTORED,
                                                SDL_WINDOWEVENT_SHOWN, SDL_WINDOWEVENT_FOCUS_LOST,
                                                SDL_WINDOWEVENT_LEAVE};
    switch (roll(6)) {
    case 0: self->points = (display_size){1 + roll(900), 1 + roll(600)}; break;
    case 1: self->points = (display_size){1 + roll(40), 1 + roll(40)}; break;
    case 2: desk_command(self, SDLK_s); break;
    case 3: desk_type(self, "é水\xff"); break;
    default: desk_window(self, changes[roll(SDL_arraysize(changes))]); break;
    }
}

static void do_anything(desk *self)
{
    int x = roll(self->points.width + 40) - 20, y = roll(self->points.height + 40) - 20;
    switch (roll(10)) {
    case 0: desk_move(self, x, y); break;
    case 1: desk_click(self, x, y); break;
    case 2: desk_button(self, 1 + roll(3), roll(2), x, y); break;
    case 3: desk_wheel(self, roll(7) - 3); break;
    case 4:
        desk_finger(self, SDL_FINGERDOWN + roll(3), roll(3), am_random_between(&dice, 0, 1),
                    am_random_between(&dice, 0, 1));
        break;
    case 5: do_something_rare(self); break;
    default: press_any_key(self); break;
    }
}

TEST(the_toy_outlasts_a_monkey)
{
    SDL_setenv("PATH", "no-editor-here", 1);
    const char *small[] = {"display.resolution=64", "mercury.particles=1000",
                           "fluid.dye_resolution=128", "ripple.resolution=64"};
    desk self = desk_open((window_def){
        .sets = small, .set_count = SDL_arraysize(small), .width = 800, .height = 480});

    for (int i = 0; i < 10000; i++) {
        do_anything(&self);
        if (roll(20) == 0) desk_frame(&self, 0.02 * roll(3));
    }

    /* It still answers, and what it leaves behind opens again to the same settings. */
    for (int i = 0; i < 4; i++)
        desk_key(&self, SDLK_ESCAPE);
    desk_key(&self, SDLK_1);
    desk_settle(&self);
    assert_int_equal(self.toy->deck.mode, 0);
    assert_between(image_brightness(&self.picture), 1, 254);
    assert_false(self.toy->quit);
    char *damping = SDL_strdup(desk_setting(&self, "chrome", "damping"));
    desk_close(&self);

    self = desk_open((window_def){0});
    assert_string_equal(desk_setting(&self, "chrome", "damping"), damping);
    SDL_free(damping);
    desk_close(&self);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed(the_toy_outlasts_a_monkey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
