/* An empty folder for each test, which is its working directory and its home. */
#ifndef TESTS_IO_SANDBOX_H
#define TESTS_IO_SANDBOX_H

#include "amalgam/settings.h"
#include "support/testing.h"

int sandbox_enter(void **state);
int sandbox_leave(void **state);
#define sandboxed(test) cmocka_unit_test_setup_teardown(test, sandbox_enter, sandbox_leave)

/* Writes a file, and any folders that it needs. */
void put_file(const char *path, const char *text);
void assert_file_holds(const char *path, const char *text);
void assert_contains(const char *text, const char *part);
int count_files(const char *path);

const char *setting(const am_settings *settings, const char *section, const char *key);
void assert_same_settings(const am_settings *a, const am_settings *b);

#endif
