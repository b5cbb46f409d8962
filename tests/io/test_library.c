/* Finding presets and the user's folders. */
#include "io/folders.h"
#include "io/library.h"
#include "sandbox.h"

#include <stdio.h>

#define CHROME "[preset]\nmode = chrome\n"

static const char *user_file(const char *name)
{
    static char path[PATH_SIZE];
    char folder[PATH_SIZE];
    assert_true(folder_find(folder, FOLDER_USER_PRESETS, NULL));
    assert_true(path_join(path, folder, name, NULL));
    return path;
}

static library scan(void)
{
    library presets = {0};
    assert_true(library_scan(&presets, NULL));
    return presets;
}

TEST(each_mode_begins_with_its_default)
{
    put_file(user_file("AAA.ini"), CHROME);
    library presets = scan();
    int total = 0;
    for (int mode = 0; mode < am_mode_count(); mode++) {
        int count;
        const library_entry *entries = library_of_mode(&presets, mode, &count);
        assert_string_equal(entries[0].name, am_mode_default_preset(mode));
        for (int i = 0; i < count; i++)
            assert_int_equal(entries[i].mode, mode);
        total += count;
    }
    assert_int_equal(total, presets.count);
    assert_string_equal(presets.entries[1].name, "AAA");
    library_free(&presets);
}

TEST(a_users_preset_hides_a_shipped_one)
{
    library presets = scan();
    int shipped_count = presets.count;
    assert_true(library_find(&presets, "chrome", NULL)->shipped);
    put_file(user_file("Chrome.INI"), CHROME "description = Mine\n");
    put_file(user_file(".#chrome.ini"), "an editor's lock");
    put_file(user_file("folder.ini/notes.txt"), "");
    assert_true(library_scan(&presets, NULL));
    assert_int_equal(presets.count, shipped_count);
    assert_string_equal(library_find(&presets, "CHROME", NULL)->description, "Mine");
    library_free(&presets);
}

TEST(a_broken_preset_stays_listed_under_its_mode)
{
    put_file(user_file("oops.ini"), "[chrome\n" CHROME);
    put_file(user_file("empty.ini"), "");
    library presets = scan();
    const library_entry *oops = library_find(&presets, "oops", NULL);
    assert_true(oops->broken);
    assert_int_equal(oops->mode, am_mode_find("chrome"));
    assert_contains(oops->description, "oops.ini:1: ");
    assert_null(library_load(oops, NULL));
    assert_string_equal(presets.entries[presets.count - 1].name, "empty");
    library_free(&presets);
}

static void assert_noticed(library *presets)
{
    assert_true(library_is_stale(presets));
    assert_true(library_scan(presets, NULL));
    assert_false(library_is_stale(presets));
}

TEST(every_kind_of_change_is_noticed)
{
    library presets = scan();
    put_file(user_file("a.ini"), CHROME "; 1");
    assert_noticed(&presets);
    put_file(user_file("a.ini"), CHROME "; 2"); /* saved by rename, with the same size */
    assert_noticed(&presets);
    char before[PATH_SIZE];
    snprintf(before, sizeof before, "%s", user_file("a.ini"));
    assert_int_equal(rename(before, user_file("b.ini")), 0);
    assert_noticed(&presets);
    assert_int_equal(remove(user_file("b.ini")), 0);
    assert_noticed(&presets);
    library_free(&presets);
}

TEST(a_name_or_a_file_is_resolved)
{
    put_file("chrome.ini", CHROME "description = Here\n");
    library presets = scan();
    library_entry entry;
    am_error error;
    assert_true(library_resolve(&presets, "chrome.ini", &entry, &error));
    assert_string_equal(entry.description, "Here");
    assert_true(library_resolve(&presets, "chrome", &entry, &error));
    assert_true(entry.shipped);
    assert_false(library_resolve(&presets, "chorme", &entry, &error));
    assert_contains(error.message, "did you mean chrome");
    assert_false(library_resolve(&presets, "gone.ini", &entry, &error));
    assert_contains(error.message, "gone.ini: cannot read");
    library_free(&presets);
}

TEST(the_desktop_may_name_the_pictures_folder)
{
    char path[PATH_SIZE];
    assert_true(folder_find(path, FOLDER_PICTURES, NULL));
    assert_string_equal(path_name(path), "Pictures");
    put_file(".config/user-dirs.dirs",
             "# made by the desktop\nXDG_PICTURES_DIR=\"$HOME/Bilder\"\n");
    put_file("Bilder/a", "");
    assert_true(folder_find(path, FOLDER_PICTURES, NULL));
    assert_true(file_same(path, "Bilder"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed(each_mode_begins_with_its_default),
        sandboxed(a_users_preset_hides_a_shipped_one),
        sandboxed(a_broken_preset_stays_listed_under_its_mode),
        sandboxed(every_kind_of_change_is_noticed),
        sandboxed(a_name_or_a_file_is_resolved),
        sandboxed(the_desktop_may_name_the_pictures_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
