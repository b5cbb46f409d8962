/* Lucas and Kanade's method, from coarse to fine: around each cell, find the shift that best turns
 * the picture's gradients into its change. A change of exposure is fitted and taken out first, and
 * a shift is believed only where it explains a change that stands well clear of the noise. */
#include "input/motion_flow.h"

#include "field/blur.h"

enum { RESOLUTION = 64, MOST_SAMPLES = 5 /* pixels read across one cell */ };
enum { XX = AM_FLOW_FIRST_SUM, XY, YY, XT, YT };

#define WINDOW_SIGMA 2.0f /* cells */
/* The least change of brightness that counts, however clean the video is. */
#define LEAST_CHANGE 0.012f

bool am_motion_flow_prepare(am_motion_flow *flow, am_size frame)
{
    const float side = (float)am_mini(frame.width, frame.height), longest = 16;
    am_motion_flow next = {.frame = {am_min((float)frame.width / side, longest),
                                     am_min((float)frame.height / side, longest)}};
    if (next.frame.x == flow->frame.x && next.frame.y == flow->frame.y) return true;
    am_size size = am_size_for_world(next.frame, RESOLUTION);
    bool ready = true;
    for (int level = 0; ready && level < AM_FLOW_LEVELS; level++, size = am_size_halved(size))
        ready = am_grids_allocate(next.levels[level], AM_FLOW_GRIDS, size);
    am_motion_flow_free(ready ? flow : &next);
    if (ready) *flow = next;
    return ready;
}

void am_motion_flow_free(am_motion_flow *flow)
{
    for (int level = 0; level < AM_FLOW_LEVELS; level++)
        am_grids_free(flow->levels[level], AM_FLOW_GRIDS);
    *flow = (am_motion_flow){0};
}

static float *cell(const am_grid *grids, int which, int x, int y)
{
    return am_grid_row(&grids[which], y) + x;
}

/* Averages a few pixels spread over each cell, so that a large frame costs no more than a small
 * one. */
static void shrink_to_grey(const am_grid *grey, const am_image *frame)
{
    const int samples = am_clampi(frame->height / grey->height, 1, MOST_SAMPLES);
    const int64_t step = ((int64_t)frame->width << 16) / (grey->width * samples);
    const float scale = 1 / (float)(4 * 255 * samples * samples);
    am_grid_clear(grey);
    for (int line = 0; line < grey->height * samples; line++) {
        const uint32_t *pixels = am_image_row(frame, (int)((2 * line + 1) * (int64_t)frame->height /
                                                           (2 * (int64_t)grey->height * samples)));
        float *row = am_grid_row(grey, line / samples);
        int64_t at = step / 2;
        for (int x = 0; x < grey->width; x++) {
            uint32_t sum = 0;
            for (int i = 0; i < samples; i++, at += step) {
                uint32_t pixel = pixels[at >> 16];
                sum += (pixel >> 16 & 255) + (pixel >> 7 & 510) + (pixel & 255);
            }
            row[x] += scale * (float)sum;
        }
    }
}

/* Maps the frame before onto this one's brightness, by a straight line that is fitted again and
 * again with less weight on the cells that miss it. Returns how far the rest miss: the noise. */
static float match_exposure(const am_grid *grids)
{
    const int rounds = 5;
    float gain = 1, offset = 0, spread = 1;
    for (int round = 0; round < rounds; round++) {
        double total = 0, a = 0, b = 0, aa = 0, ab = 0, misses = 0;
        const float sharpness = 0.25f / am_square(spread);
        for (int y = 0; y < grids->height; y += 2) {
            for (int x = 0; x < grids->width; x++) {
                float before = *cell(grids, AM_FLOW_BEFORE, x, y),
                      now = *cell(grids, AM_FLOW_NOW, x, y);
                float miss = am_square(now - gain * before - offset),
                      weight = 1 / am_square(1 + sharpness * miss);
                total += weight, a += weight * before, b += weight * now;
                aa += weight * before * before, ab += weight * before * now,
                    misses += weight * miss;
            }
        }
        const double stiffness = 1e-5 * total; /* holds the gain at 1 in a picture of one tone */
        gain = (float)((ab - a * b / total + stiffness) / (aa - a * a / total + stiffness));
        offset = (float)((b - gain * a) / total);
        spread = (float)sqrt(misses / total) + 1e-4f;
    }
    for (int y = 0; y < grids->height; y++)
        for (int x = 0; x < grids->width; x++)
            *cell(grids, AM_FLOW_BEFORE, x, y) =
                am_clamp(gain * *cell(grids, AM_FLOW_BEFORE, x, y) + offset, 0, 1);
    return spread;
}

static void smooth(const am_cpu *cpu, am_grid *grids, int which, float sigma)
{
    am_blur(cpu, &grids[AM_FLOW_SPARE], &grids[which], sigma);
    am_grids_swap(&grids[AM_FLOW_SPARE], &grids[which]);
}

/* The change at a cell that the flow so far leaves unexplained. */
static float unexplained(const am_grid *grids, int x, int y)
{
    return *cell(grids, AM_FLOW_NOW, x, y) -
           am_grid_sample(&grids[AM_FLOW_BEFORE], (float)x - *cell(grids, AM_FLOW_X, x, y),
                          (float)y - *cell(grids, AM_FLOW_Y, x, y));
}

/* Solves each window's two normal equations. `doubt` draws a window with no detail toward rest. */
static void refine(const am_cpu *cpu, am_grid *grids, float doubt)
{
    am_grid_extend(&grids[AM_FLOW_NOW]);
    for (int y = 0; y < grids->height; y++) {
        for (int x = 0; x < grids->width; x++) {
            const float *now = cell(grids, AM_FLOW_NOW, x, y);
            am_vec2 slope = {(now[1] - now[-1]) / 2,
                             (now[grids->stride] - now[-grids->stride]) / 2};
            am_vec2 guess = {*cell(grids, AM_FLOW_X, x, y), *cell(grids, AM_FLOW_Y, x, y)};
            float change = am_dot(slope, guess) - unexplained(grids, x, y);
            const float terms[] = {slope.x * slope.x, slope.x * slope.y, slope.y * slope.y,
                                   slope.x * change, slope.y * change};
            for (int i = 0; i < AM_FLOW_SUMS; i++)
                *cell(grids, XX + i, x, y) = terms[i];
        }
    }
    for (int i = 0; i < AM_FLOW_SUMS; i++)
        smooth(cpu, grids, XX + i, WINDOW_SIGMA);
    for (int y = 0; y < grids->height; y++) {
        for (int x = 0; x < grids->width; x++) {
            float xx = *cell(grids, XX, x, y) + doubt, xy = *cell(grids, XY, x, y),
                  yy = *cell(grids, YY, x, y) + doubt;
            float xt = *cell(grids, XT, x, y), yt = *cell(grids, YT, x, y),
                  inverse = 1 / (xx * yy - xy * xy);
            *cell(grids, AM_FLOW_X, x, y) = (yy * xt - xy * yt) * inverse;
            *cell(grids, AM_FLOW_Y, x, y) = (xx * yt - xy * xt) * inverse;
        }
    }
}

static void inherit(const am_grid *fine, const am_grid *coarse)
{
    for (int which = AM_FLOW_X; which <= AM_FLOW_Y; which++)
        for (int y = 0; y < fine->height; y++)
            for (int x = 0; x < fine->width; x++)
                *cell(fine, which, x, y) =
                    2 * am_grid_sample(&coarse[which], (float)x / 2 - 0.25f, (float)y / 2 - 0.25f);
}

static void judge(const am_cpu *cpu, am_grid *grids, float threshold)
{
    enum { IF_STILL = AM_FLOW_FIRST_SUM, IF_MOVED };
    for (int y = 0; y < grids->height; y++) {
        for (int x = 0; x < grids->width; x++) {
            float change =
                fabsf(*cell(grids, AM_FLOW_NOW, x, y) - *cell(grids, AM_FLOW_BEFORE, x, y));
            *cell(grids, AM_FLOW_TRUST, x, y) = am_smoothstep(threshold, 2 * threshold, change);
            *cell(grids, IF_STILL, x, y) = change * change;
            *cell(grids, IF_MOVED, x, y) = am_square(unexplained(grids, x, y));
        }
    }
    smooth(cpu, grids, IF_STILL, WINDOW_SIGMA);
    smooth(cpu, grids, IF_MOVED, WINDOW_SIGMA);
    for (int y = 0; y < grids->height; y++)
        for (int x = 0; x < grids->width; x++)
            *cell(grids, AM_FLOW_TRUST, x, y) *= am_smoothstep(
                0.65f, 0.35f,
                *cell(grids, IF_MOVED, x, y) / (*cell(grids, IF_STILL, x, y) + 1e-9f));
}

void am_motion_flow_measure(am_motion_flow *flow, am_simd simd, const am_image *frame)
{
    const am_cpu cpu = {.simd = simd}; /* too little work to share among threads */
    am_grid *finest = flow->levels[0];
    am_grids_swap(&finest[AM_FLOW_BEFORE], &finest[AM_FLOW_NOW]);
    shrink_to_grey(&finest[AM_FLOW_NOW], frame);
    smooth(&cpu, finest, AM_FLOW_NOW, 0.8f);
    const bool primed = flow->primed;
    flow->primed = true;
    if (!primed) return;

    const float noise = match_exposure(finest);
    for (int level = 1; level < AM_FLOW_LEVELS; level++)
        for (int which = AM_FLOW_BEFORE; which <= AM_FLOW_NOW; which++)
            am_halve(&cpu, &flow->levels[level][which], &flow->levels[level - 1][which]);

    am_grid *coarsest = flow->levels[AM_FLOW_LEVELS - 1];
    am_grid_clear(&coarsest[AM_FLOW_X]);
    am_grid_clear(&coarsest[AM_FLOW_Y]);
    for (int level = AM_FLOW_LEVELS - 1; level >= 0; level--) {
        if (level < AM_FLOW_LEVELS - 1) inherit(flow->levels[level], flow->levels[level + 1]);
        for (int pass = 0; pass <= level; pass++)
            refine(&cpu, flow->levels[level], 4e-6f);
    }
    judge(&cpu, finest, LEAST_CHANGE + 4 * noise);
}
