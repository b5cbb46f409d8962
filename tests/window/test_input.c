/* The mouse, fingers and the clock, and the faults that other toys have had with them.
 *
 * The engine is repeatable, so a scene is judged by playing it beside another that should, or
 * should not, come to the same picture. */
#include "desk.h"

#include <math.h>

enum { LEFT = SDL_BUTTON_LEFT, RIGHT = SDL_BUTTON_RIGHT };

typedef void scene(desk *self);

static const double frame = 1.0 / 64; /* exact in binary, however late it is */

static void wait_frames(desk *self, int count)
{
    for (int i = 0; i < count; i++)
        desk_frame(self, frame);
}

static am_image picture_after(scene *play)
{
    desk self = desk_open_on("chrome");
    wait_frames(&self, 24);
    play(&self);
    wait_frames(&self, 8);
    am_image picture = self.picture;
    self.picture = (am_image){0};
    desk_close(&self);
    return picture;
}

static double difference_between(scene *first, scene *second)
{
    am_image a = picture_after(first), b = picture_after(second);
    double difference = image_difference(&a, &b);
    am_image_free(&a);
    am_image_free(&b);
    return difference;
}

#define assert_same(first, second) assert_between(difference_between(first, second), 0, 0)
#define assert_differ(first, second) assert_between(difference_between(first, second), 0.05, 255)

static void nothing(desk *self)
{
    (void)self;
}

/* A whole stroke between two frames. */
static void flick_with(desk *self, int button)
{
    desk_button(self, button, true, 60, 48);
    desk_move(self, 80, 30);
    desk_button(self, button, false, 100, 48);
}

static void flick(desk *self)
{
    flick_with(self, LEFT);
}

static void right_flick(desk *self)
{
    flick_with(self, RIGHT);
}

static void straight_flick(desk *self)
{
    desk_button(self, LEFT, true, 60, 48);
    desk_move(self, 80, 48);
    desk_button(self, LEFT, false, 100, 48);
}

static void click(desk *self)
{
    desk_click(self, 80, 48);
}

TEST(a_click_inside_one_frame_counts)
{
    assert_same(click, click);
    assert_differ(click, nothing);
}

TEST(every_motion_in_a_frame_counts)
{
    assert_differ(flick, straight_flick);
}

TEST(the_right_button_does_something_else)
{
    assert_differ(right_flick, flick);
    assert_differ(right_flick, nothing);
}

/* ---- Drags that never end --------------------------------------------------------------------*/

TEST(a_release_that_goes_unreported_ends_the_drag)
{
    desk self = desk_open_on("chrome");
    desk_button(&self, LEFT, true, 80, 48);
    desk_move(&self, 500, -70);
    desk_window(&self, SDL_WINDOWEVENT_LEAVE);
    assert_true(pointers_are_stirring(&self.toy->pointers));
    self.buttons = 0;
    desk_move(&self, 80, 48);
    assert_false(pointers_are_stirring(&self.toy->pointers));
    desk_close(&self);
}

static void grab_and_lose_focus(desk *self)
{
    desk_button(self, LEFT, true, 80, 48);
    wait_frames(self, 2);
    desk_window(self, SDL_WINDOWEVENT_FOCUS_LOST);
}

static void move_on_with_the_button_down(desk *self)
{
    grab_and_lose_focus(self);
    desk_move(self, 150, 10);
}

static void move_on_with_the_button_up(desk *self)
{
    grab_and_lose_focus(self);
    self->buttons = 0;
    desk_move(self, 150, 10);
}

TEST(losing_focus_ends_the_drag)
{
    assert_same(move_on_with_the_button_down, move_on_with_the_button_up);
}

/* ---- Strokes that nobody saw -----------------------------------------------------------------*/

static void pause_around(desk *self, scene *play)
{
    desk_key(self, SDLK_SPACE);
    play(self);
    wait_frames(self, 3);
    play(self);
    desk_key(self, SDLK_SPACE);
}

static void pause_and_flick(desk *self)
{
    pause_around(self, flick);
}

static void pause_only(desk *self)
{
    pause_around(self, nothing);
}

TEST(strokes_do_not_land_while_paused)
{
    assert_same(pause_and_flick, pause_only);
}

static void hide_around(desk *self, scene *play)
{
    desk_window(self, SDL_WINDOWEVENT_MINIMIZED);
    for (int i = 0; i < 300; i++)
        play(self);
    assert_int_equal(desk_run(self, 4), 0);
    desk_window(self, SDL_WINDOWEVENT_RESTORED);
}

static void hide_and_flick(desk *self)
{
    hide_around(self, flick);
}

static void hide_only(desk *self)
{
    hide_around(self, nothing);
}

TEST(strokes_do_not_pile_up_while_hidden)
{
    assert_same(hide_and_flick, hide_only);
}

/* ---- Fingers ---------------------------------------------------------------------------------*/

static void swipe(desk *self)
{
    desk_finger(self, SDL_FINGERDOWN, 7, 0.4f, 0.5f);
    desk_finger(self, SDL_FINGERMOTION, 7, 0.6f, 0.4f);
    desk_finger(self, SDL_FINGERUP, 7, 0.6f, 0.4f);
}

static void swipe_with_its_echo(desk *self)
{
    SDL_MouseButtonEvent button = {.which = SDL_TOUCH_MOUSEID, .button = LEFT, .x = 64, .y = 48};
    button.type = SDL_MOUSEBUTTONDOWN;
    button.state = SDL_PRESSED;
    desk_send(self, (SDL_Event){.button = button});
    swipe(self);
    desk_send(self, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                           .which = SDL_TOUCH_MOUSEID,
                                           .state = SDL_BUTTON_LMASK,
                                           .x = 96,
                                           .y = 38}});
}

TEST(a_touch_counts_once)
{
    assert_differ(swipe, nothing);
    assert_same(swipe_with_its_echo, swipe);
}

TEST(fingers_are_tracked_by_id)
{
    desk self = desk_open_on("chrome");
    desk_finger(&self, SDL_FINGERDOWN, 900, 0.1f, 0.5f);
    desk_finger(&self, SDL_FINGERDOWN, -3, 0.9f, 0.5f);
    desk_finger(&self, SDL_FINGERUP, 900, 0.2f, 0.5f);
    desk_finger(&self, SDL_FINGERMOTION, -3, 0.8f, 0.5f);

    const pointers *all = &self.toy->pointers;
    assert_int_not_equal(all->queue[0].pointer, all->queue[1].pointer);
    for (int i = 0; i < all->queued; i++)
        assert_int_equal(all->queue[i].pointer, all->queue[all->queue[i].x > 0.5f].pointer);
    assert_true(pointers_are_stirring(all));
    desk_finger(&self, SDL_FINGERUP, -3, 0.8f, 0.5f);
    assert_false(pointers_are_stirring(all));
    desk_close(&self);
}

TEST(more_fingers_than_the_engine_has_room_for_all_lift)
{
    desk self = desk_open_on("chrome");
    const SDL_EventType steps[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    for (int step = 0; step < 3; step++) {
        for (int finger = 0; finger < 40; finger++)
            desk_finger(&self, steps[step], finger, finger / 40.0f, step / 3.0f);
        wait_frames(&self, 1);
        assert_int_equal(pointers_are_stirring(&self.toy->pointers), step < 2);
    }
    desk_close(&self);
}

/* ---- Sizes -----------------------------------------------------------------------------------*/

TEST(a_dense_display_has_more_pixels_and_the_same_places)
{
    desk self = desk_open_on("chrome");
    self.density = 2;
    wait_frames(&self, 1);
    assert_int_equal(self.picture.width, 320);
    desk_button(&self, LEFT, true, 120, 24);
    const pointers *all = &self.toy->pointers;
    assert_near(all->queue[all->queued - 1].x, 0.75, 0.006);
    assert_near(all->queue[all->queued - 1].y, 0.25, 0.006);
    desk_close(&self);
}

TEST(an_enlarged_window_gets_a_larger_framebuffer)
{
    desk self = desk_open_on("chrome");
    self.points = (display_size){801, 603};
    wait_frames(&self, 1);
    assert_int_equal(self.picture.width, 801);
    assert_int_equal(self.picture.height, 603);
    desk_close(&self);
}

static void move_window(desk *self, int x)
{
    desk_send(self,
              (SDL_Event){
                  .window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MOVED, .data1 = x}});
}

static void be_placed(desk *self)
{
    move_window(self, 300);
}

static void be_shoved(desk *self)
{
    be_placed(self);
    move_window(self, 340);
}

TEST(moving_the_window_sloshes_but_placing_it_does_not)
{
    assert_same(be_placed, nothing);
    assert_differ(be_shoved, nothing);
}

/* ---- The clock -------------------------------------------------------------------------------*/

static void stall_for(desk *self, double seconds)
{
    flick(self);
    desk_frame(self, seconds);
}

static void stall_long(desk *self)
{
    stall_for(self, 10);
}

static void stall_briefly(desk *self)
{
    stall_for(self, 0.125);
}

static void flick_and_draw_in_no_time(desk *self)
{
    flick(self);
    wait_frames(self, 1);
    for (int i = 0; i < 50; i++)
        desk_frame(self, 0);
}

static void flick_and_draw_once(desk *self)
{
    flick(self);
    wait_frames(self, 1);
}

TEST(a_stall_or_a_frame_of_no_length_does_no_harm)
{
    assert_same(stall_long, stall_briefly);
    assert_same(flick_and_draw_in_no_time, flick_and_draw_once);
}

static void stall_for_a_month(desk *self)
{
    stall_for(self, 31 * 24 * 3600);
}

TEST(a_month_of_uptime_changes_nothing)
{
    assert_same(stall_for_a_month, stall_briefly);

    desk self = desk_open_on("chrome");
    self.now = 50 * 24 * 3600; /* past where a count of milliseconds wraps */
    desk_button(&self, LEFT, true, 80, 48);
    assert_in_range(desk_run(&self, 2), 119, 121);
    desk_close(&self);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed(a_click_inside_one_frame_counts),
        sandboxed(every_motion_in_a_frame_counts),
        sandboxed(the_right_button_does_something_else),
        sandboxed(a_release_that_goes_unreported_ends_the_drag),
        sandboxed(losing_focus_ends_the_drag),
        sandboxed(strokes_do_not_land_while_paused),
        sandboxed(strokes_do_not_pile_up_while_hidden),
        sandboxed(a_touch_counts_once),
        sandboxed(fingers_are_tracked_by_id),
        sandboxed(more_fingers_than_the_engine_has_room_for_all_lift),
        sandboxed(a_dense_display_has_more_pixels_and_the_same_places),
        sandboxed(an_enlarged_window_gets_a_larger_framebuffer),
        sandboxed(moving_the_window_sloshes_but_placing_it_does_not),
        sandboxed(a_stall_or_a_frame_of_no_length_does_no_harm),
        sandboxed(a_month_of_uptime_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
