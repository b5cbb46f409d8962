/* cmocka, with the headers that it needs first and an assertion for real numbers. */
#ifndef TESTS_TESTING_H
#define TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A NaN is never in range. */
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))

void check_between(double value, double low, double high, const char *text, const char *file,
                   int line);

/* Declares a test that has no use for cmocka's state. */
#define TEST(name) static void name(void **cmocka_state __attribute__((unused)))

#endif
