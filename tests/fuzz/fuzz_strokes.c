/* A stroke file is refused with its file and line, or else every touch is one the engine takes. */
#include "fuzz.h"
#include "io/strokes_script.h"

#include <string.h>

static void check_tick(strokes *script)
{
    am_touch touches[STROKES_PER_TICK];
    double latest[AM_MAX_POINTERS] = {0};
    int count = strokes_take_tick(script, touches);
    for (const am_touch *touch = touches; touch < touches + count; touch++) {
        REQUIRE(touch->pointer >= 0 && touch->pointer < AM_MAX_POINTERS);
        REQUIRE(touch->x > -1e-6 && touch->x < 1 + 1e-6 && touch->y > -1e-6 && touch->y < 1 + 1e-6);
        REQUIRE(touch->delay >= latest[touch->pointer]);
        latest[touch->pointer] = touch->delay;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    am_error error = {0};
    strokes *script = strokes_parse((const char *)data, size, "fuzz.txt", &error);
    REQUIRE(script || strncmp(error.message, "fuzz.txt:", 9) == 0);
    for (int tick = 0; script && tick < 2 * AM_TICKS_PER_SECOND; tick++)
        check_tick(script);
    strokes_destroy(script);
    return 0;
}
