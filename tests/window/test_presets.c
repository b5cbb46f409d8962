/* Presets in the window: reloading, live edits, saving, and what is remembered. */
#include "desk.h"

#include <stdio.h>

#define CHROME "[preset]\nmode = chrome\n[chrome]\n"
#define SLOW USER_PRESETS "slow.ini"

static const double promised = 0.5; /* seconds from saving a file to seeing it */

static desk open_slow(void)
{
    put_file(SLOW, CHROME "viscosity = 0.5\ndamping = 2\n");
    return desk_open((window_def){.preset = "slow", .width = 160, .height = 96});
}

static void edit(desk *self, const char *section, const char *key, const char *value)
{
    deck *presets = &self->toy->deck;
    assert_true(deck_edit(presets, deck_param(presets, section, key), value, NULL));
    desk_settle(self);
}

static void save_and_wait(desk *self, const char *text)
{
    put_file(SLOW, text);
    desk_run(self, promised);
}

#define assert_chrome(self, key, value)                                                            \
    assert_string_equal(desk_setting(self, "chrome", key), value)

/* ---- Reloading -------------------------------------------------------------------------------*/

TEST(a_saved_change_applies_and_is_announced)
{
    desk self = open_slow();
    desk_run(&self, 8);
    assert_int_equal(am_engine_activity(self.toy->engine), AM_ACTIVITY_AMBIENT);
    put_file("draft", CHROME "viscosity = 0.75\ndamping = 2\n");
    assert_int_equal(rename("draft", SLOW), 0);
    desk_run(&self, promised);

    assert_chrome(&self, "viscosity", "0.75");
    const notices *messages = &self.toy->overlays.notices;
    assert_string_equal(messages->title, "viscosity  0.5 → 0.75");
    assert_string_equal(messages->label.text.message, "slow.ini");
    assert_int_equal(am_engine_activity(self.toy->engine), AM_ACTIVITY_STIRRED);
    desk_close(&self);
}

TEST(a_bad_file_changes_nothing_and_is_reported_until_it_is_fixed)
{
    desk self = open_slow();
    save_and_wait(&self, CHROME "viscosity = 0.9\ndampign = 3\n");
    desk_run(&self, 20);
    assert_contains(desk_trouble(&self), "slow.ini:5:");
    assert_chrome(&self, "viscosity", "0.5");

    save_and_wait(&self, CHROME "viscosity = 0.9\ndamping = 3\n");
    assert_string_equal(desk_trouble(&self), "");
    assert_chrome(&self, "viscosity", "0.9");
    desk_close(&self);
}

TEST(a_file_whose_picture_is_bad_does_not_half_apply)
{
    desk self = open_slow();
    put_file(USER_PRESETS "room.png", "not a picture");
    save_and_wait(&self, CHROME "viscosity = 0.9\n[metal]\nenvironment = room.png\n");
    desk_settle(&self);
    assert_contains(desk_trouble(&self), "slow.ini:6:");
    assert_contains(desk_trouble(&self), "room.png");
    assert_chrome(&self, "viscosity", "0.5");
    edit(&self, "chrome", "damping", "4");
    assert_chrome(&self, "damping", "4");
    desk_close(&self);
}

TEST(a_file_is_not_read_while_it_is_being_written)
{
    desk self = open_slow();
    edit(&self, "chrome", "damping", "4");
    const char *stages[] = {"", "[preset]\nmo", CHROME, CHROME "viscosity = 0."};
    for (size_t i = 0; i < SDL_arraysize(stages); i++) {
        put_file(SLOW, stages[i]);
        desk_run(&self, 0.09);
        assert_string_equal(desk_trouble(&self), "");
        assert_chrome(&self, "viscosity", "0.5");
    }
    save_and_wait(&self, CHROME "viscosity = 0.25\ndamping = 2\n");
    assert_chrome(&self, "viscosity", "0.25");
    assert_chrome(&self, "damping", "4");
    desk_close(&self);
}

TEST(a_deleted_file_leaves_its_settings_and_may_come_back)
{
    desk self = open_slow();
    assert_int_equal(remove(SLOW), 0);
    desk_run(&self, 2);
    assert_contains(desk_trouble(&self), "slow.ini: the file has gone");
    assert_chrome(&self, "viscosity", "0.5");

    save_and_wait(&self, CHROME "viscosity = 0.6\n");
    assert_string_equal(desk_trouble(&self), "");
    assert_chrome(&self, "viscosity", "0.6");
    desk_close(&self);
}

TEST(a_file_that_names_another_mode_goes_there)
{
    desk self = open_slow();
    save_and_wait(&self, "[preset]\nmode = ripple\n");
    assert_int_equal(self.toy->deck.mode, am_mode_find("ripple"));
    assert_string_equal(desk_preset(&self), "slow");
    desk_key(&self, SDLK_1);
    assert_string_equal(desk_preset(&self), "chrome");
    desk_close(&self);
}

TEST(new_files_appear_and_a_bad_one_can_be_stepped_past)
{
    desk self = desk_open_on("chrome");
    put_file(USER_PRESETS "bad.ini", CHROME "viscosity = 7\n");
    put_file(SLOW, CHROME "viscosity = 0.5\n");
    put_file(USER_PRESETS "stray.ini", "[chrome]\n");
    desk_run(&self, 1.5);
    assert_contains(self.toy->overlays.notices.problem.text.message, "stray.ini");
    desk_key(&self, SDLK_RIGHT);
    desk_settle(&self);
    assert_contains(desk_trouble(&self), "bad.ini:4:");
    desk_key(&self, SDLK_RIGHT);
    desk_settle(&self);
    assert_string_equal(desk_trouble(&self), "");
    assert_chrome(&self, "viscosity", "0.5");
    desk_close(&self);
}

/* ---- Which wins ------------------------------------------------------------------------------*/

TEST(an_edit_stays_with_its_preset_until_the_file_changes_that_key)
{
    desk self = open_slow();
    edit(&self, "chrome", "viscosity", "0.125");
    edit(&self, "chrome", "damping", "4");
    desk_key(&self, SDLK_LEFT);
    assert_false(deck_is_modified(&self.toy->deck));
    desk_key(&self, SDLK_RIGHT);
    assert_chrome(&self, "viscosity", "0.125");
    assert_contains(self.toy->overlays.notices.title, "modified");

    save_and_wait(&self, CHROME "viscosity = 0.75\ndamping = 2\n");
    assert_chrome(&self, "viscosity", "0.75");
    assert_chrome(&self, "damping", "4");
    desk_close(&self);
}

TEST(an_option_beats_the_file_and_old_edits_but_not_new_ones)
{
    desk self = open_slow();
    edit(&self, "chrome", "viscosity", "0.125");
    desk_close(&self);

    self = desk_open((window_def){.sets = (const char *[]){"chrome.viscosity=1"}, .set_count = 1});
    assert_chrome(&self, "viscosity", "1");
    save_and_wait(&self, CHROME "viscosity = 0.75\n");
    assert_chrome(&self, "viscosity", "1");
    edit(&self, "chrome", "viscosity", "0.25");
    assert_chrome(&self, "viscosity", "0.25");
    desk_close(&self);
}

TEST(the_frame_rate_belongs_to_the_window)
{
    desk self = open_slow();
    edit(&self, "display", "fps", "24");
    desk_key(&self, SDLK_3);
    assert_string_equal(desk_setting(&self, "display", "fps"), "24");
    desk_close(&self);
}

/* ---- Remembering -----------------------------------------------------------------------------*/

TEST(the_next_launch_is_as_this_one_was_left)
{
    desk self = open_slow();
    edit(&self, "chrome", "viscosity", "0.125");
    edit(&self, "chrome", "damping", "4");
    edit(&self, "preset", "description", "100%41 \"mine\"; é");
    desk_wheel(&self, 5);
    desk_key(&self, SDLK_3);
    desk_close(&self);
    put_file(SLOW, CHROME "viscosity = 0.5\ndamping = 3\n");

    self = desk_open((window_def){0});
    assert_int_equal(self.toy->deck.mode, am_mode_find("ripple"));
    assert_int_equal(self.points.width, 160);
    assert_near(toy_pointer_scale(self.toy), 2, 1e-6);
    desk_key(&self, SDLK_1);
    assert_string_equal(desk_preset(&self), "slow");
    assert_chrome(&self, "viscosity", "0.125");
    assert_chrome(&self, "damping", "3");
    assert_string_equal(desk_setting(&self, "preset", "description"), "100%41 \"mine\"; é");
    desk_close(&self);

    self = desk_open_on("chrome");
    assert_string_equal(desk_preset(&self), "chrome");
    desk_close(&self);
}

TEST(a_damaged_session_is_a_first_launch)
{
    put_file(".local/state/amalgam/session",
             "window\tlava\t-5\t99999999999999999999\nedit\t%\t%0\nedit\twindow\tdisplay\tfps\t-1\n"
             "preset\tgone\t/no/such.ini\n\n\t\t\t\t\t\t\t\t\t\npreset");
    desk self = desk_open((window_def){0});
    assert_int_equal(self.toy->deck.mode, am_mode_find("mercury"));
    assert_int_equal(self.points.width, 1280);
    assert_false(deck_is_modified(&self.toy->deck));
    desk_close(&self);
}

/* ---- Writing ---------------------------------------------------------------------------------*/

TEST(saving_makes_a_new_preset_that_reads_back)
{
    desk self = open_slow();
    edit(&self, "metal", "tint", "#ff8800");
    am_settings *edited = am_settings_clone(self.toy->deck.settings);
    desk_command(&self, SDLK_s);
    desk_key(&self, SDLK_RETURN); /* under the name that is taken */

    assert_string_equal(desk_preset(&self), "slow-2");
    assert_same_settings(self.toy->deck.settings, edited);
    assert_false(deck_is_modified(&self.toy->deck));
    assert_file_holds(SLOW, CHROME "viscosity = 0.5\ndamping = 2\n");
    am_settings_destroy(edited);
    desk_close(&self);
}

TEST(a_dropped_preset_is_used_where_it_is_and_kept)
{
    desk self = desk_open_on("ripple");
    put_file("gift.ini", CHROME "viscosity = 0.5\n");
    desk_drop(&self, "gift.ini");
    assert_string_equal(desk_preset(&self), "gift");
    put_file("gift.ini", CHROME "viscosity = 0.625\n");
    desk_run(&self, promised);
    assert_chrome(&self, "viscosity", "0.625");

    assert_int_equal(remove("gift.ini"), 0);
    desk_run(&self, promised);
    assert_string_equal(desk_trouble(&self), "");
    assert_chrome(&self, "viscosity", "0.625");
    desk_close(&self);
}

TEST(a_dropped_preset_stays_one_preset_that_follows_its_file)
{
    put_file("gift.ini", CHROME "viscosity = 0.5\n");
    for (int launch = 0; launch < 2; launch++) {
        desk self = desk_open((window_def){.file = "gift.ini", .width = 160, .height = 96});
        desk_key(&self, SDLK_RIGHT);
        desk_key(&self, SDLK_LEFT);
        put_file("gift.ini", launch ? CHROME "viscosity = 0.75\n" : CHROME "viscosity = 0.625\n");
        desk_run(&self, promised);
        assert_chrome(&self, "viscosity", launch ? "0.75" : "0.625");
        desk_close(&self);
    }
    assert_int_equal(count_files(USER_PRESETS), 1);

    desk self = desk_open((window_def){0});
    put_file(USER_PRESETS "gift.ini", CHROME "; mine now\n");
    put_file("gift.ini", CHROME "viscosity = 1\n");
    desk_run(&self, promised);
    assert_file_holds(USER_PRESETS "gift.ini", CHROME "; mine now\n");
    desk_close(&self);
}

TEST(a_new_preset_hides_no_other)
{
    desk self = open_slow();
    assert_true(deck_save(&self.toy->deck, "Pool", NULL)); /* ripple's default */
    assert_string_equal(desk_preset(&self), "Pool-2");
    assert_true(deck_save(&self.toy->deck, "SLOW", NULL));
    assert_string_equal(desk_preset(&self), "SLOW-2");
    desk_command(&self, SDLK_s);
    assert_string_equal(self.toy->overlays.prompt.text, "SLOW-3");
    desk_key(&self, SDLK_ESCAPE);
    put_file("flow.ini", CHROME);
    desk_drop(&self, "flow.ini");
    assert_string_equal(desk_preset(&self), "flow-2");
    desk_close(&self);
}

TEST(an_opened_preset_shows_its_own_word)
{
    desk self = desk_open_on("mercury");
    edit(&self, "mercury", "text", "Old");
    desk_close(&self);
    put_file("plain.ini", "[preset]\nmode = mercury\n");
    put_file("card.ini", "[preset]\nmode = mercury\n[mercury]\ntext = Birthday\n");
    self = desk_open((window_def){.preset = "plain.ini"});
    assert_string_equal(desk_setting(&self, "mercury", "text"), "Old");
    desk_drop(&self, "card.ini");
    assert_string_equal(desk_setting(&self, "mercury", "text"), "Birthday");
    desk_close(&self);
}

TEST(a_bad_dropped_preset_is_adopted_once_it_is_fixed)
{
    desk self = desk_open_on("ripple");
    put_file("gift.ini", CHROME "viscosity = 5\n");
    desk_drop(&self, "gift.ini");
    desk_run(&self, 15);
    assert_contains(desk_trouble(&self), "gift.ini:4:");
    assert_string_equal(desk_preset(&self), "pool");

    put_file("gift.ini", CHROME "viscosity = 0.5\n");
    desk_run(&self, promised);
    assert_string_equal(desk_trouble(&self), "");
    assert_string_equal(desk_preset(&self), "gift");
    desk_close(&self);
}

TEST(a_preset_with_no_file_gets_one_to_edit)
{
    desk self = desk_open_on("chrome");
    edit(&self, "chrome", "damping", "4");
    assert_true(deck_make_editable(&self.toy->deck, NULL));
    assert_true(file_same(deck_current(&self.toy->deck)->entry.path, USER_PRESETS "chrome.ini"));
    assert_chrome(&self, "damping", "4");
    desk_close(&self);
}

static void assert_nothing_is_lost(const char *cause)
{
    desk self = desk_open_on("chrome");
    edit(&self, "chrome", "damping", "4");
    desk_run(&self, 1.5);
    assert_contains(self.toy->overlays.notices.problem.text.message, cause);

    desk_command(&self, SDLK_s);
    desk_key(&self, SDLK_RETURN);
    assert_true(self.toy->overlays.prompt.open);
    assert_contains(self.toy->overlays.prompt.objection.message, cause);
    assert_chrome(&self, "damping", "4");
    desk_close(&self);
}

/* A file in a folder's place stops even a user whom permissions do not. */
TEST(a_home_that_cannot_be_written_or_is_missing_is_explained)
{
    put_file(".config", "");
    put_file(".local", "");
    assert_nothing_is_lost("cannot make this folder");
    SDL_setenv("HOME", "", 1);
    assert_nothing_is_lost("no home folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed(a_saved_change_applies_and_is_announced),
        sandboxed(a_bad_file_changes_nothing_and_is_reported_until_it_is_fixed),
        sandboxed(a_file_whose_picture_is_bad_does_not_half_apply),
        sandboxed(a_file_is_not_read_while_it_is_being_written),
        sandboxed(a_deleted_file_leaves_its_settings_and_may_come_back),
        sandboxed(a_file_that_names_another_mode_goes_there),
        sandboxed(new_files_appear_and_a_bad_one_can_be_stepped_past),
        sandboxed(an_edit_stays_with_its_preset_until_the_file_changes_that_key),
        sandboxed(an_option_beats_the_file_and_old_edits_but_not_new_ones),
        sandboxed(the_frame_rate_belongs_to_the_window),
        sandboxed(the_next_launch_is_as_this_one_was_left),
        sandboxed(a_damaged_session_is_a_first_launch),
        sandboxed(saving_makes_a_new_preset_that_reads_back),
        sandboxed(a_dropped_preset_is_used_where_it_is_and_kept),
        sandboxed(a_dropped_preset_stays_one_preset_that_follows_its_file),
        sandboxed(a_new_preset_hides_no_other),
        sandboxed(an_opened_preset_shows_its_own_word),
        sandboxed(a_bad_dropped_preset_is_adopted_once_it_is_fixed),
        sandboxed(a_preset_with_no_file_gets_one_to_edit),
        sandboxed(a_home_that_cannot_be_written_or_is_missing_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
