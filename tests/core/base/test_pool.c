#include "base/cpu.h"
#include "support/testing.h"

enum { MOST = 1000 };

typedef struct tally {
    int *visits, *band_starts;
} tally;

static void visit(const void *argument, int begin, int end)
{
    const tally *job = argument;
    for (int i = begin; i < end; i++) {
        job->visits[i]++;
        job->band_starts[i] = begin;
    }
}

TEST(every_item_is_done_once_in_the_same_band_on_any_number_of_threads)
{
    for (int threads = 1; threads <= 5; threads++) {
        am_cpu cpu = {.pool = am_pool_create(threads)};
        assert_non_null(cpu.pool);
        for (int round = 0; round < 300; round++) {
            int visits[MOST] = {0}, band_starts[MOST] = {0}, count = round * 37 % MOST,
                grain = 1 + round % 50;
            am_parallel_for(&cpu, count, grain, visit, &(tally){visits, band_starts});
            for (int i = 0; i < MOST; i++) {
                assert_int_equal(visits[i], i < count);
                assert_int_equal(band_starts[i], i < count ? i / grain * grain : 0);
            }
        }
        am_pool_destroy(cpu.pool);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_item_is_done_once_in_the_same_band_on_any_number_of_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
