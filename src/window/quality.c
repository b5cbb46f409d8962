/* The governor predicts instead of probing, since every probe would be a flicker. From the median
 * of half a second of frames it knows what each level would cost, including the stretch that
 * without a GPU can outweigh the pixels saved, and it moves straight to the right one.
 *
 * It falls when frames take most of their budget, rises only if they would then take little more
 * than half, and waits twice as long to rise each time that a rise has proved too much. */
#include "window/quality.h"

#include <SDL_stdinc.h>
#include <math.h>

static const double scales[] = {1, 3.0 / 4, 1.0 / 2, 3.0 / 8, 1.0 / 4};
static const double too_slow = 0.9, comfortable = 0.75, roomy = 0.6; /* shares of the budget */
static const double worthwhile = 0.85;  /* a coarser picture must cost less than this share */
static const double economy_saving = 2; /* the most that economy divides the simulation's time by */

enum { LEVELS = SDL_arraysize(scales), FEWEST_ROWS = 360 };
enum { VERDICTS_TO_FALL = 2, VERDICTS_TO_RISE = 4, MOST_SETBACKS = 10 };

static int resolution_at(int level, display_size window)
{
    int rows = SDL_min(window.width, window.height);
    return SDL_max((int)lround(rows * scales[level]), SDL_min(rows, FEWEST_ROWS));
}

int quality_resolution(const quality *self, display_size window)
{
    return resolution_at(self->level, window);
}

void quality_reconsider(quality *self)
{
    *self = (quality){self->level, self->economy, .stretch = self->stretch};
}

static double total_of(const frame_cost *cost)
{
    return cost->render + cost->stretch + cost->rest;
}

static int compare_totals(const void *a, const void *b)
{
    return (total_of(a) > total_of(b)) - (total_of(a) < total_of(b));
}

static double predict(const quality *self, frame_cost now, int level, display_size window)
{
    double rows = resolution_at(level, window), ratio = rows / resolution_at(self->level, window);
    bool stretched = rows < resolution_at(0, window);
    return now.rest + now.render * ratio * ratio +
           stretched * self->stretch * window.width * window.height;
}

/* The finest level within `limit`; failing that, the finest that is nearly as quick as any. */
static int best_level(const quality *self, frame_cost now, double limit, display_size window)
{
    double least = INFINITY;
    for (int level = 0; level < LEVELS; level++)
        least = fmin(least, predict(self, now, level, window));
    int level = 0;
    while (level < LEVELS - 1 &&
           predict(self, now, level, window) > fmax(limit, least / worthwhile))
        level++;
    return level;
}

static void fall(quality *self, frame_cost now, double budget, display_size window)
{
    int level = best_level(self, now, comfortable * budget, window);
    bool economy = self->economy || predict(self, now, level, window) > too_slow * budget;
    if (level == self->level && economy == self->economy) return;
    if (self->has_risen) self->setbacks = SDL_min(self->setbacks + 1, MOST_SETBACKS);
    self->has_risen = false;
    self->slow = VERDICTS_TO_FALL - 1; /* if this was no cure, the next verdict may say so */
    self->level = level;
    self->economy = economy;
}

/* The simulation gets its detail back first, since it was the last to lose it. */
static void consider_rising(quality *self, frame_cost now, double budget, display_size window)
{
    bool spare =
        self->economy && now.rest * economy_saving + now.render + now.stretch < roomy * budget;
    int level = best_level(self, now, roomy * budget, window);
    self->quick = spare || level < self->level ? self->quick + 1 : 0;
    if (self->quick < VERDICTS_TO_RISE << self->setbacks) return;
    if (spare)
        self->economy = false;
    else
        self->level = level;
    self->has_risen = true;
    self->quick = 0;
}

void quality_observe(quality *self, frame_cost cost, double budget, display_size window)
{
    self->samples[self->sample_count++] = cost;
    if (self->sample_count < QUALITY_SAMPLES) return;
    self->sample_count = 0;
    SDL_qsort(self->samples, QUALITY_SAMPLES, sizeof cost, compare_totals);
    frame_cost typical = self->samples[QUALITY_SAMPLES / 2];
    if (quality_resolution(self, window) < resolution_at(0, window))
        self->stretch = typical.stretch / window.width / window.height;

    if (total_of(&typical) <= too_slow * budget) {
        self->slow = 0;
        consider_rising(self, typical, budget, window);
    } else if (++self->slow >= VERDICTS_TO_FALL) {
        self->slow = self->quick = 0;
        fall(self, typical, budget, window);
    }
}
