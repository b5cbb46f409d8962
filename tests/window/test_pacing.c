/* How often the toy draws, and how finely. */
#include "desk.h"

#include <math.h>

TEST(it_draws_at_the_refresh_rate_while_held_and_less_when_left)
{
    desk self = desk_open_on("chrome");
    self.toy->refresh_rate = 144;
    desk_button(&self, SDL_BUTTON_LEFT, true, 80, 20);
    desk_run(&self, 7);
    assert_in_range(desk_run(&self, 1), 143, 145);
    desk_button(&self, SDL_BUTTON_LEFT, false, 80, 20);
    desk_run(&self, 7);
    assert_in_range(desk_run(&self, 1), 29, 31);
    desk_close(&self);
}

static void assert_sleeps_until_touched(desk *self)
{
    assert_int_equal(desk_run(self, 60), 0);
    desk_click(self, 80, 20);
    assert_true(toy_next_frame(self->toy) <= self->now);
    desk_close(self);
}

TEST(a_paused_toy_draws_nothing)
{
    desk self = desk_open_on("chrome");
    desk_key(&self, SDLK_SPACE);
    desk_key(&self, SDLK_TAB);
    desk_key(&self, SDLK_i);
    desk_key(&self, SDLK_t);
    desk_run(&self, 10);
    assert_sleeps_until_touched(&self);
}

TEST(fluid_and_still_water_come_to_a_stop)
{
    const char *modes[] = {"fluid", "ripple"};
    for (size_t i = 0; i < SDL_arraysize(modes); i++) {
        desk self = desk_open_on(modes[i]);
        desk_run(&self, 14);
        assert_sleeps_until_touched(&self);
    }
}

TEST(only_full_screen_autoplay_keeps_the_full_rate)
{
    desk self = desk_open_on("chrome");
    desk_key(&self, SDLK_a);
    desk_run(&self, 10);
    assert_in_range(desk_run(&self, 1), 29, 31);
    assert_true(toy_wants_cursor(self.toy));

    desk_key(&self, SDLK_f);
    desk_window(&self, SDL_WINDOWEVENT_FOCUS_LOST);
    desk_run(&self, 7);
    assert_in_range(desk_run(&self, 1), 59, 61);
    assert_false(toy_wants_cursor(self.toy));
    desk_close(&self);
}

TEST(a_cycle_visits_every_mode_unless_one_was_asked_for)
{
    desk self = desk_open((window_def){.preset = "chrome", .cycle = 1, .width = 64, .height = 48});
    desk_run(&self, 0.8);
    for (int step = 0; step <= am_mode_count(); step++) {
        assert_int_equal(self.toy->deck.mode, step % am_mode_count());
        desk_run(&self, 1);
    }
    desk_close(&self);

    self = desk_open((window_def){.mode = "chrome", .cycle = 1});
    desk_run(&self, 1.5);
    assert_int_equal(self.toy->deck.mode, 0);
    desk_close(&self);
}

/* ---- Automatic quality -----------------------------------------------------------------------*/

/* Milliseconds at full size. */
typedef struct machine {
    double simulate, render, stretch;
    double surprise; /* more at full size than the smaller sizes would lead one to expect */
} machine;

static const display_size full_hd = {1920, 1080};

/* Returns how often the quality changed. Frames are noisy, and one in ten is very late. */
static int govern(quality *governor, machine costs, int seconds)
{
    int changes = 0;
    for (int frame = 0; frame < 60 * seconds; frame++) {
        quality before = *governor;
        double scale = quality_resolution(governor, full_hd) / 1080.0;
        double noise = (1 + 0.1 * sin(frame * 2.4)) * (frame % 10 ? 1e-3 : 5e-3);
        frame_cost cost = {.render = noise *
                                     (costs.render * scale * scale + (scale == 1) * costs.surprise),
                           .stretch = noise * (scale < 1) * costs.stretch,
                           .rest = noise * costs.simulate / (governor->economy ? 2 : 1)};
        quality_observe(governor, cost, 1.0 / 60, full_hd);
        changes += before.level != governor->level || before.economy != governor->economy;
    }
    return changes;
}

TEST(a_quick_machine_is_left_alone)
{
    quality governor = {0};
    assert_int_equal(govern(&governor, (machine){.simulate = 3, .render = 9}, 60), 0);
}

TEST(a_slow_machine_goes_straight_to_the_finest_that_fits_and_comes_back)
{
    quality governor = {0};
    assert_int_equal(govern(&governor, (machine){.simulate = 2, .render = 30}, 60), 1);
    assert_int_equal(quality_resolution(&governor, full_hd), 540);
    assert_false(governor.economy);

    assert_int_equal(govern(&governor, (machine){.simulate = 2, .render = 4}, 5), 1);
    assert_int_equal(quality_resolution(&governor, full_hd), 1080);
}

TEST(it_does_not_stay_coarse_where_stretching_costs_more_than_it_saves)
{
    quality governor = {0};
    machine costs = {.simulate = 9, .render = 7, .stretch = 8};
    govern(&governor, costs, 10);
    assert_int_equal(govern(&governor, costs, 60), 0);
    assert_int_equal(quality_resolution(&governor, full_hd), 1080);
}

TEST(the_simulation_gets_coarser_only_when_pixels_are_not_enough)
{
    quality governor = {0};
    govern(&governor, (machine){.simulate = 18, .render = 2}, 60);
    assert_true(governor.economy);
    assert_int_equal(quality_resolution(&governor, full_hd), 1080);
    govern(&governor, (machine){.simulate = 4, .render = 2}, 5);
    assert_false(governor.economy);
}

TEST(the_toy_follows_the_governor_but_not_on_the_evidence_of_idle_frames)
{
    const frame_cost slow = {.render = 0.03, .rest = 0.002};
    desk self = desk_open((window_def){.mode = "chrome", .width = 640, .height = 640});
    for (int touched = 0; touched < 2; touched++) {
        desk_frame(&self, 10);
        if (touched) desk_click(&self, 1, 1);
        for (int frame = 0; frame < 3 * QUALITY_SAMPLES; frame++)
            toy_account(self.toy, slow);
        desk_frame(&self, 0);
        assert_int_equal(self.picture.height, touched ? 360 : 640);
        assert_int_equal(self.layer.height, 640);
    }
    desk_close(&self);
}

TEST(a_misleading_machine_is_retried_ever_more_rarely)
{
    quality governor = {0};
    machine costs = {.simulate = 2, .render = 6, .surprise = 12};
    govern(&governor, costs, 300);
    assert_in_range(govern(&governor, costs, 300), 0, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed(it_draws_at_the_refresh_rate_while_held_and_less_when_left),
        sandboxed(a_paused_toy_draws_nothing),
        sandboxed(fluid_and_still_water_come_to_a_stop),
        sandboxed(only_full_screen_autoplay_keeps_the_full_rate),
        sandboxed(a_cycle_visits_every_mode_unless_one_was_asked_for),
        sandboxed(a_quick_machine_is_left_alone),
        sandboxed(a_slow_machine_goes_straight_to_the_finest_that_fits_and_comes_back),
        sandboxed(it_does_not_stay_coarse_where_stretching_costs_more_than_it_saves),
        sandboxed(the_simulation_gets_coarser_only_when_pixels_are_not_enough),
        sandboxed(the_toy_follows_the_governor_but_not_on_the_evidence_of_idle_frames),
        sandboxed(a_misleading_machine_is_retried_ever_more_rarely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
