/* Paths, and writing that loses nothing. */
#include "io/file.h"
#include "sandbox.h"

#include <signal.h>
#include <stdlib.h>
#ifndef _WIN32
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

TEST(paths_come_apart)
{
    const char *cases[][4] = {
        /* path, folder, stem, extension */
        {"a/b.c/d.tar.gz", "a/b.c", "d.tar", ".gz"},
        {"a.b/c", "a.b", "c", ""},
        {"/.hidden", "/", ".hidden", ""},
        {"-x.PNG", ".", "-x", ".PNG"},
    };
    char part[PATH_SIZE];
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        path_folder(part, cases[i][0]);
        assert_string_equal(part, cases[i][1]);
        path_stem(part, sizeof part, cases[i][0]);
        assert_string_equal(part, cases[i][2]);
        assert_string_equal(path_extension(cases[i][0]), cases[i][3]);
    }
    path_stem(part, 4, "\u00e9\u00e9.png");
    assert_string_equal(part, "\u00e9"); /* cut between characters */
}

TEST(new_files_get_new_names)
{
    char path[PATH_SIZE];
    assert_true(file_write_new(path, "a/b", "shot", ".png", "1", 1, NULL));
    assert_true(file_write_new(path, "a/b", "shot", ".png", "2", 1, NULL));
    assert_file_holds("a/b/shot.png", "1");
    assert_file_holds("a/b/shot-2.png", "2");
    assert_true(file_same(path, "a/b/../b/shot-2.png"));
    assert_false(file_same(path, "a/b/shot.png"));
    assert_false(file_same("gone", "gone"));
}

TEST(a_draft_leaves_its_target_alone_until_it_is_committed)
{
    char draft[PATH_SIZE];
    put_file("film.mp4", "old");
    uint64_t stamp = file_stamp("film.mp4");
    assert_true(file_create_draft(draft, "film.mp4", NULL));
    assert_string_equal(path_extension(draft), ".mp4");
    put_file(draft, "new");
    assert_file_holds("film.mp4", "old");
    assert_true(file_commit(draft, "film.mp4", NULL));
    assert_file_holds("film.mp4", "new");
    assert_int_not_equal(file_stamp("film.mp4"), stamp);
    assert_int_equal(count_files("."), 1);
}

TEST(failures_name_the_path)
{
    am_error error;
    size_t size;
    put_file("folder/file", "");
    assert_false(file_write("missing/a", "", 0, &error));
    assert_contains(error.message, "missing/a: cannot write");
    assert_false(file_write("folder", "", 0, &error));
    assert_contains(error.message, "folder: is a folder");
    assert_false(file_make_folder("folder/file/inner", &error));
    assert_contains(error.message, "folder/file/inner: cannot make");
    assert_null(file_read("folder", 1024, &size, &error));
    assert_contains(error.message, "folder: cannot read");
}

/* A limit on the size of files stands in for a full disk. */
TEST(a_full_disk_loses_nothing)
{
#ifdef _WIN32
    skip();
#else
    put_file("a", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    char path[PATH_SIZE];
    bool replaced = file_write("a", "too much", 8, NULL);
    bool created = file_write_new(path, ".", "b", "", "too much", 8, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(replaced || created);
    assert_file_holds("a", "old");
    assert_int_equal(count_files("."), 1);
#endif
}

TEST(a_replaced_file_keeps_its_permissions_and_its_links)
{
#ifdef _WIN32
    skip();
#else
    char path[PATH_SIZE];
    assert_true(file_write_new(path, "private", "shot", ".png", "old", 3, NULL));
    assert_int_equal(chmod(path, 0600), 0);
    assert_int_equal(symlink(path, "latest.png"), 0);
    assert_true(file_write("latest.png", "new", 3, NULL));
    assert_file_holds(path, "new");
    assert_true(file_same(path, "latest.png"));
    struct stat about;
    assert_int_equal(stat(path, &about), 0);
    assert_int_equal(about.st_mode & 0777, 0600);
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed(paths_come_apart),
        sandboxed(new_files_get_new_names),
        sandboxed(a_draft_leaves_its_target_alone_until_it_is_committed),
        sandboxed(failures_name_the_path),
        sandboxed(a_full_disk_loses_nothing),
        sandboxed(a_replaced_file_keeps_its_permissions_and_its_links),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
