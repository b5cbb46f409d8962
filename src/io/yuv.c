/* Plain loops in 16-bit fixed point, which compilers turn into vector code. */
#include "io/yuv.h"

size_t yuv420_size(int width, int height)
{
    return (size_t)width * height * 3 / 2;
}

/* `value` times `weight`, with 8 bits after the point in both `value` and the result. */
static uint16_t weigh(uint16_t value, double weight)
{
    return (uint16_t)((uint32_t)value * (uint16_t)(weight * 65536 / 255) >> 16);
}

static uint16_t channel(uint32_t pixel, int shift)
{
    return (uint16_t)(pixel >> shift << 8);
}

static void brightness_row(uint8_t *restrict out, const uint32_t *restrict row, int width)
{
    for (int x = 0; x < width; x++)
        out[x] = (uint16_t)((16 << 8) + 128 + weigh(channel(row[x], 16), 219 * 0.2126) +
                            weigh(channel(row[x], 8), 219 * 0.7152) +
                            weigh(channel(row[x], 0), 219 * 0.0722)) >>
                 8;
}

/* Adds up the channels under `mask` in a square of four pixels. */
static uint32_t square_sum(const uint32_t *upper, const uint32_t *lower, uint32_t mask)
{
    return (upper[0] & mask) + (upper[1] & mask) + (lower[0] & mask) + (lower[1] & mask);
}

static void color_row(uint8_t *restrict cb, uint8_t *restrict cr, const uint32_t *restrict upper,
                      const uint32_t *restrict lower, int count)
{
    const uint16_t neutral = (128 << 8) + 128;
    for (int x = 0; x < count; x++) {
        uint32_t red_and_blue = square_sum(upper + 2 * x, lower + 2 * x, 0xff00ff);
        uint16_t red = red_and_blue >> 10 & 0xffc0, blue = red_and_blue << 6;
        uint16_t green = square_sum(upper + 2 * x, lower + 2 * x, 0xff00) >> 2;
        cb[x] =
            (uint16_t)(neutral + weigh(blue, 112) - weigh(red, 25.664) - weigh(green, 86.336)) >> 8;
        cr[x] =
            (uint16_t)(neutral + weigh(red, 112) - weigh(green, 101.73) - weigh(blue, 10.27)) >> 8;
    }
}

void yuv420_from_image(uint8_t *planes, const am_image *image)
{
    int width = image->width, half = width / 2;
    uint8_t *cb = planes + (size_t)width * image->height, *cr = cb + half * (image->height / 2);
    for (int y = 0; y < image->height; y += 2) {
        const uint32_t *upper = am_image_row(image, y), *lower = am_image_row(image, y + 1);
        brightness_row(planes + y * width, upper, width);
        brightness_row(planes + (y + 1) * width, lower, width);
        color_row(cb + y / 2 * half, cr + y / 2 * half, upper, lower, half);
    }
}
