/* A preset is refused with its file and line, or else it can be written out and read back. */
#include "fuzz.h"
#include "io/preset.h"

#include <string.h>

static void check_round_trip(const am_settings *settings)
{
    am_error error;
    char *text = preset_format(settings, &error);
    REQUIRE(text);
    am_settings *again = preset_parse(text, strlen(text), "fuzz.ini", &error);
    if (again) {
        char *second_text = preset_format(again, &error);
        REQUIRE(second_text && strcmp(text, second_text) == 0);
        free(second_text);
    } else {
        REQUIRE(strstr(error.message, "too long")); /* the standard spelling may be longer */
    }
    am_settings_destroy(again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    am_error error = {0};
    am_settings *settings = preset_parse((const char *)data, size, "fuzz.ini", &error);
    if (settings)
        check_round_trip(settings);
    else
        REQUIRE(strncmp(error.message, "fuzz.ini:", 9) == 0);
    am_settings_destroy(settings);
    return 0;
}
