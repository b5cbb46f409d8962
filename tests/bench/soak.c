/* Stirs each mode for an hour of simulated time, and checks that the picture stays alive, that
 * motion stays bounded and that memory stays flat. Too slow for the usual tests:
 *
 *     cmake --build build --target soak && build/tests/soak  */
#include "support/rig.h"
#include "support/testing.h"

#include <sys/resource.h>

enum { MINUTES = 60, SETTLED_MINUTE = 5 };

static double peak_memory(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss;
}

/* Half hard stirring and half autoplay. Returns how fast the picture is then changing. */
static double play_a_minute(rig *toy)
{
    am_engine_set_autoplay(toy->engine, true);
    rig_wait(toy, 30);
    am_engine_set_autoplay(toy->engine, false);
    rig_stir(toy, 30);
    am_image before = rig_snapshot(toy);
    rig_wait(toy, 1.0 / 30);
    double change = image_difference(&before, rig_render(toy));
    am_image_free(&before);
    return change;
}

TEST(an_hour_of_stirring)
{
    for (int mode = 0; mode < am_mode_count(); mode++) {
        rig toy = rig_open(am_mode_name(mode), 240, 180, "");
        double usual_change = 0, memory = 0, least = INFINITY, most = 0;
        for (int minute = 0; minute < MINUTES; minute++) {
            double change = play_a_minute(&toy);
            assert_between(image_brightness(&toy.image), 10, 220);
            if (minute < SETTLED_MINUTE) {
                usual_change += change / SETTLED_MINUTE;
                memory = peak_memory();
                continue;
            }
            least = fmin(least, change / usual_change);
            most = fmax(most, change / usual_change);
        }
        print_message("%s: motion %.2f to %.2f of its first minutes; peak memory %+.1f%%\n",
                      am_mode_name(mode), least, most, 100 * (peak_memory() / memory - 1));
        assert_between(least, 0.25, 1);
        assert_between(most, 1, 3);
        assert_between(peak_memory() / memory, 1, 1.02);
        rig_close(&toy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_of_stirring),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
