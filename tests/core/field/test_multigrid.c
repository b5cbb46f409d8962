#include "field/multigrid.h"

#include "base/random.h"
#include "support/testing.h"

/* The usual size; then even and odd sides at each level, and grids that thin to a single row or
 * column. */
static const am_size sizes[] = {{228, 128}, {128, 228}, {171, 96}, {33, 17}, {256, 16}, {4, 65}};

/* The root mean square of p less `expected`, ignoring their means, as a share of expected's. */
static double relative_error(const am_grid *p, const am_grid *expected)
{
    double sum = 0, squares = 0, size = 0, count = p->width * p->height;
    for (int y = 0; y < p->height; y++) {
        for (int x = 0; x < p->width; x++) {
            double wanted = am_grid_row(expected, y)[x], error = am_grid_row(p, y)[x] - wanted;
            sum += error;
            squares += error * error;
            size += wanted * wanted;
        }
    }
    return sqrt(fmax(squares - sum * sum / count, 0) / size);
}

/* The widest wave that fits between the walls, and noise. */
static void make_problem(const am_grid *answer, const am_grid *source)
{
    am_random random = {7};
    for (int y = 0; y < answer->height; y++)
        for (int x = 0; x < answer->width; x++)
            am_grid_row(answer, y)[x] = cosf(AM_PI * ((float)x + 0.5f) / (float)answer->width) +
                                        am_random_between(&random, -1, 1);
    am_grid_extend(answer);
    for (int y = 0; y < answer->height; y++) {
        for (int x = 0; x < answer->width; x++) {
            const float *cell = am_grid_row(answer, y) + x;
            am_grid_row(source, y)[x] =
                cell[-1] + cell[1] + cell[-answer->stride] + cell[answer->stride] - 4 * cell[0];
        }
    }
}

TEST(recovers_a_field_from_its_laplacian)
{
    for (int i = 0; i < AM_COUNT(sizes); i++) {
        am_multigrid multigrid = {0};
        am_grid answer;
        assert_true(am_multigrid_allocate(&multigrid, sizes[i]));
        assert_true(am_grids_allocate(&answer, 1, sizes[i]));
        make_problem(&answer, am_multigrid_source(&multigrid));
        const am_simd paths[] = {AM_SIMD_BASELINE, am_best_simd()};
        for (int path = 0; path < AM_COUNT(paths); path++) {
            assert_between(relative_error(am_multigrid_solve(&multigrid, paths[path], 2), &answer),
                           0, i == 0 ? 0.05 : 0.25);
            assert_between(relative_error(am_multigrid_solve(&multigrid, paths[path], 14), &answer),
                           0, 0.001);
        }
        am_grids_free(&answer, 1);
        am_multigrid_free(&multigrid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(recovers_a_field_from_its_laplacian)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
