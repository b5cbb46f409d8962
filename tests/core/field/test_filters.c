/* Blurring and resampling, against plain references and known answers, on each SIMD path. */
#include "base/random.h"
#include "field/blur.h"
#include "field/resample.h"
#include "field/stretch.h"
#include "support/testing.h"

static am_grid noise(am_size size, am_random *random)
{
    am_grid grid;
    assert_true(am_grids_allocate(&grid, 1, size));
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            am_grid_row(&grid, y)[x] = am_random_between(random, -1, 1);
    return grid;
}

static double plain_blur(const am_grid *grid, int x, int y, double sigma, int radius)
{
    double sum = 0, total = 0;
    for (int j = -radius; j <= radius; j++) {
        for (int i = -radius; i <= radius; i++) {
            double weight = exp(-(i * i + j * j) / (2 * sigma * sigma));
            sum += weight * am_grid_sample(grid, (float)(x + i), (float)(y + j));
            total += weight;
        }
    }
    return sum / total;
}

static const am_size sizes[] = {{1, 1}, {4, 9}, {37, 21}, {1025, 4}, {1030, 3}};

TEST(blur_is_a_gaussian_with_continued_edges)
{
    am_random random = {1};
    for (am_simd simd = AM_SIMD_BASELINE; simd <= am_best_simd(); simd++) {
        for (int n = 0; n < 2 * AM_COUNT(sizes); n++) {
            am_grid source = noise(sizes[n / 2], &random), target = noise(sizes[n / 2], &random);
            float sigma = am_random_between(&random, 0.5f, 3.4f);
            am_blur(&(am_cpu){.simd = simd}, &target, &source, sigma);
            int radius = am_blur_plan(&target, &source, sigma).radius;
            for (int y = 0; y < source.height; y++)
                for (int x = 0; x < source.width; x++)
                    assert_near(am_grid_row(&target, y)[x],
                                plain_blur(&source, x, y, sigma, radius), 1e-5);
            am_grids_free(&source, 1);
            am_grids_free(&target, 1);
        }
    }
}

TEST(stretching_is_bilinear_at_any_scale)
{
    am_random random = {2};
    for (am_simd simd = AM_SIMD_BASELINE; simd <= am_best_simd(); simd++) {
        for (int n = 0; n < AM_COUNT(sizes) * AM_COUNT(sizes); n++) {
            am_grid source = noise(sizes[n / AM_COUNT(sizes)], &random),
                    target = noise(sizes[n % AM_COUNT(sizes)], &random);
            am_stretch(&(am_cpu){.simd = simd}, &target, &source);
            float across = (float)source.width / (float)target.width,
                  down = (float)source.height / (float)target.height;
            for (int y = 0; y < target.height; y++)
                for (int x = 0; x < target.width; x++)
                    assert_near(am_grid_row(&target, y)[x],
                                am_grid_sample(&source, ((float)x + 0.5f) * across - 0.5f,
                                               ((float)y + 0.5f) * down - 0.5f),
                                1e-3);
            am_grids_free(&source, 1);
            am_grids_free(&target, 1);
        }
    }
}

TEST(shrinking_fine_stripes_gives_their_average_and_cover_crops_the_sides)
{
    am_image source = {0}, target = {0};
    assert_true(am_image_allocate(&source, 900, 300) && am_image_allocate(&target, 23, 23));
    for (int y = 0; y < source.height; y++)
        for (int x = 0; x < source.width; x++)
            am_image_row(&source, y)[x] = x < 280 || x >= 620 ? 0xffff0000
                                          : x % 2             ? 0xff00c800
                                                              : 0xff000064;
    for (am_simd simd = AM_SIMD_BASELINE; simd <= am_best_simd(); simd++) {
        assert_true(am_resample(&(am_cpu){.simd = simd}, &target, &source, AM_FIT_COVER));
        for (int i = 0; i < 23 * 23; i++) {
            uint32_t pixel = am_image_row(&target, i / 23)[i % 23];
            assert_int_equal(pixel >> 16, 0xff00);
            assert_near(pixel >> 8 & 255, 100, 1);
            assert_near(pixel & 255, 50, 1);
        }
    }
    am_image_free(&source);
    am_image_free(&target);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blur_is_a_gaussian_with_continued_edges),
        cmocka_unit_test(stretching_is_bilinear_at_any_scale),
        cmocka_unit_test(shrinking_fine_stripes_gives_their_average_and_cover_crops_the_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
