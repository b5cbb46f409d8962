/* The input's lines are the arguments. They are refused with a reason, or else are within limits.
 */
#include "cli/options.h"
#include "fuzz.h"

#include <string.h>

enum { MAX_ARGUMENTS = 600 };

static bool is_side(int pixels)
{
    return pixels == 0 || (pixels >= MIN_SIDE && pixels <= MAX_SIDE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    REQUIRE(text);
    memcpy(text, data, size);
    const char *arguments[MAX_ARGUMENTS] = {"amalgam", text};
    int count = 2;
    for (char *end = text; count < MAX_ARGUMENTS && (end = strchr(end, '\n'));) {
        *end++ = '\0';
        arguments[count++] = end;
    }

    options parsed;
    am_error error = {0};
    if (options_parse(&parsed, count, arguments, &error)) {
        REQUIRE(is_side(parsed.width) && is_side(parsed.height));
        REQUIRE(parsed.threads >= 1 && parsed.threads <= AM_MAX_THREADS);
        REQUIRE(parsed.mode >= -1 && parsed.mode < am_mode_count());
        REQUIRE(parsed.command != COMMAND_RENDER || parsed.output);
    } else {
        REQUIRE(error.message[0]);
    }
    free(text);
    return 0;
}
