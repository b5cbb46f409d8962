#include "support/shapes.h"

#include "support/testing.h"

double cover_at(const am_image *image, int x, int y)
{
    bool within = x >= 0 && y >= 0 && x < image->width && y < image->height;
    return within ? (am_image_row(image, y)[x] >> 24) / 255.0 : 0;
}

static int count_pieces(const am_image *image)
{
    const int width = image->width, total = width * image->height;
    bool *seen = test_calloc(total, sizeof *seen);
    int *queue = test_calloc(total, sizeof *queue), pieces = 0;
    for (int start = 0; start < total; start++) {
        if (seen[start] || cover_at(image, start % width, start / width) < 0.5) continue;
        pieces++;
        seen[queue[0] = start] = true;
        for (int head = 0, tail = 1; head < tail; head++) {
            for (int way = 0; way < 9; way++) {
                int x = queue[head] % width + way % 3 - 1, y = queue[head] / width + way / 3 - 1;
                if (cover_at(image, x, y) >= 0.5 && !seen[y * width + x])
                    seen[queue[tail++] = y * width + x] = true;
            }
        }
    }
    test_free(seen);
    test_free(queue);
    return pieces;
}

silhouette measure_silhouette(const am_image *image)
{
    silhouette shape = {.least_radius = INFINITY, .pieces = count_pieces(image)};
    double sum_x = 0, sum_y = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            shape.area += cover_at(image, x, y);
            sum_x += cover_at(image, x, y) * (x + 0.5);
            sum_y += cover_at(image, x, y) * (y + 0.5);
        }
    }
    shape.centre = (am_vec2){(float)(sum_x / shape.area), (float)(sum_y / shape.area)};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            double cover = cover_at(image, x, y);
            if (cover < 0.1 || cover > 0.9) continue;
            double radius = am_distance((am_vec2){(float)x + 0.5f, (float)y + 0.5f}, shape.centre) +
                            cover - 0.5;
            shape.least_radius = fmin(shape.least_radius, radius);
            shape.most_radius = fmax(shape.most_radius, radius);
        }
    }
    return shape;
}
