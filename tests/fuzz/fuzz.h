/* What the harnesses share. Beyond not crashing, each checks a promise that its parser makes. */
#ifndef AMALGAM_TESTS_FUZZ_H
#define AMALGAM_TESTS_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : (fprintf(stderr, "broken promise: %s\n", #condition), abort()))

#endif
