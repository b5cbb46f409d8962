/* Children get their arguments untouched, and cannot block or kill the program. */
#include "studio.h"

#include "io/process.h"

#include <string.h>

TEST(arguments_arrive_as_they_are)
{
    const char *arguments[] = {"printf", "%s|", AWKWARD_NAME, "", "*", NULL};
    process *child = process_start(arguments, PROCESS_READ, NULL);
    char output[100] = "";
    process_read(child, output, sizeof output - 1);
    assert_true(process_finish(child, NULL));
    assert_string_equal(output, AWKWARD_NAME "||*|");
}

TEST(a_talkative_child_that_fails_is_quoted_briefly)
{
    const char *script = "exec >&2; echo '[tag @ 0x1] first'; seq 500000; echo last; exit 3";
    process *child = process_start((const char *[]){"sh", "-c", script, NULL}, PROCESS_WRITE, NULL);
    static const char block[1 << 16];
    while (process_write(child, block, sizeof block))
        continue;
    am_error error;
    assert_false(process_finish(child, &error));
    assert_string_equal(error.message, "sh: first; last");
    assert_false(studio_has_children());
}

TEST(a_missing_program_is_named)
{
    am_error error;
    assert_false(process_launch((const char *[]){"no-such-editor", NULL}, &error));
    assert_contains(error.message, "cannot start no-such-editor");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_arrive_as_they_are),
        cmocka_unit_test(a_talkative_child_that_fails_is_quoted_briefly),
        cmocka_unit_test(a_missing_program_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
