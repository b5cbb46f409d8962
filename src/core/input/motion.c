#include "input/motion.h"

/* In short sides: how far from its middle a hand claims movement, the least moving area that makes
 * one, and the width that hits like the pointer. */
#define GRASP 0.24f
#define LEAST_AREA 0.0012f
#define ORDINARY_WIDTH 0.14f
/* Slower drift, in short sides a second, is fidgeting. */
#define LEAST_SPEED 0.05f
/* Seconds: a hand outlasts a dropped or repeated frame, and frames farther apart are unrelated. */
#define PATIENCE 0.12f
#define LONGEST_GAP 1.0f

/* The movement near one place, weighted by trust. */
typedef struct patch {
    am_vec2 centre, shift;
    float area, width; /* the width is measured across the shift */
} patch;

static float cell_size(const am_motion_flow *flow)
{
    return flow->frame.y / (float)flow->levels[0]->height;
}

static am_vec2 cell_centre(const am_motion_flow *flow, int x, int y)
{
    const am_grid *grid = flow->levels[0];
    return am_scale((am_vec2){(float)x - (float)(grid->width - 1) / 2,
                              (float)y - (float)(grid->height - 1) / 2},
                    cell_size(flow));
}

/* With `claim`, the movement is used up, so that no other hand can have it. */
static patch survey(const am_motion_flow *flow, am_vec2 around, bool claim)
{
    const am_grid *grids = flow->levels[0];
    const float cell = cell_size(flow), reach = GRASP / cell;
    const am_vec2 middle = am_scale(am_sub(around, cell_centre(flow, 0, 0)), 1 / cell);
    am_vec2 offsets = {0}, shifts = {0};
    float total = 0, xx = 0, xy = 0, yy = 0;
    for (int y = am_maxi((int)(middle.y - reach), 0);
         y < am_mini((int)(middle.y + reach) + 1, grids->height); y++) {
        float *trust = am_grid_row(&grids[AM_FLOW_TRUST], y);
        for (int x = am_maxi((int)(middle.x - reach), 0);
             x < am_mini((int)(middle.x + reach) + 1, grids->width); x++) {
            const am_vec2 offset = {(float)x - middle.x, (float)y - middle.y};
            const float weight = trust[x];
            if (weight == 0 || am_dot(offset, offset) > reach * reach) continue;
            total += weight;
            offsets = am_add_scaled(offsets, offset, weight);
            shifts = am_add_scaled(shifts,
                                   (am_vec2){am_grid_row(&grids[AM_FLOW_X], y)[x],
                                             am_grid_row(&grids[AM_FLOW_Y], y)[x]},
                                   weight);
            xx += weight * offset.x * offset.x, xy += weight * offset.x * offset.y,
                yy += weight * offset.y * offset.y;
            if (claim) trust[x] = 0;
        }
    }
    if (total < 1e-3f) return (patch){.centre = around};
    const am_vec2 mean = am_scale(offsets, 1 / total),
                  across = am_direction(atan2f(shifts.x, -shifts.y));
    const float variance =
        (xx * across.x * across.x + 2 * xy * across.x * across.y + yy * across.y * across.y) /
            total -
        am_square(am_dot(mean, across));
    /* An even strip is the root of 12 standard deviations wide. */
    return (patch){am_add_scaled(around, mean, cell),
                   am_limit(am_scale(shifts, cell / total), GRASP * 2), total * cell * cell,
                   sqrtf(12 * am_max(variance, 0)) * cell};
}

/* Settles on the middle of the movement near `start`, and claims it. */
static patch grasp(const am_motion_flow *flow, am_vec2 start)
{
    return survey(flow, survey(flow, start, false).centre, true);
}

static bool is_moving(patch found, float seconds)
{
    return found.area > LEAST_AREA && am_length(found.shift) > LEAST_SPEED * seconds;
}

static void follow(am_hand *hand, const am_motion_flow *flow, float seconds)
{
    const patch found = grasp(flow, am_add_scaled(hand->goal, hand->velocity, seconds));
    hand->unseen += seconds;
    if (!is_moving(found, seconds)) {
        if (hand->unseen > PATIENCE) *hand = (am_hand){0};
        return;
    }
    /* Strokes that fell behind, as in a pause, are dropped rather than made all at once. */
    if (am_distance(hand->position, hand->goal) > GRASP) hand->position = hand->goal;
    /* The flow is smooth but drifts, and the patch's middle is true but jitters. */
    const float correction = 1 - expf(-hand->unseen / 0.07f);
    hand->goal = am_mix(am_add(hand->goal, found.shift), found.centre, correction);
    hand->velocity = am_scale(found.shift, 1 / hand->unseen);
    hand->width = am_lerp(hand->width, found.width, correction);
    hand->due = hand->unseen;
    hand->unseen = 0;
    hand->sightings = 2;
}

/* Gives free slots to whatever movement no hand has claimed. */
static void discover(am_motion *motion, float seconds)
{
    const am_motion_flow *flow = &motion->flow;
    const am_grid *trust = &flow->levels[0][AM_FLOW_TRUST];
    am_hand *hand = motion->hands, *end = hand + AM_MAX_HANDS;
    for (int y = 0; y < trust->height; y++) {
        for (int x = 0; x < trust->width; x++) {
            if (am_grid_row(trust, y)[x] < 0.5f) continue;
            while (hand < end && hand->sightings)
                hand++;
            if (hand == end) return;
            const patch found = grasp(flow, survey(flow, cell_centre(flow, x, y), false).centre);
            if (is_moving(found, seconds))
                *hand =
                    (am_hand){1, .goal = found.centre, .position = found.centre,
                              .velocity = am_scale(found.shift, 1 / seconds), .width = found.width};
        }
    }
}

void am_motion_watch(am_motion *motion, am_simd simd, const am_image *frame, double seconds)
{
    const bool related = motion->flow.primed && seconds > 1e-4 && seconds <= LONGEST_GAP;
    am_motion_flow_measure(&motion->flow, simd, frame);
    for (am_hand *hand = motion->hands; hand < motion->hands + AM_MAX_HANDS; hand++) {
        if (!related) *hand = (am_hand){0};
        if (hand->sightings) follow(hand, &motion->flow, (float)seconds);
    }
    if (related) discover(motion, (float)seconds);
}

void am_motion_tick(am_motion *motion, am_strokes *strokes)
{
    for (int i = 0; i < AM_MAX_HANDS && strokes->count < AM_MAX_STROKES; i++) {
        /* One sighting could be a cut or a flash, so a hand touches only after its second. */
        am_hand *hand = &motion->hands[i];
        if (hand->sightings < 2 || hand->due < -PATIENCE) continue;
        const am_vec2 world = strokes->world, frame = motion->flow.frame,
                      middle = am_scale(world, 0.5f);
        const float zoom = am_max(world.x / frame.x, world.y / frame.y);
        const am_vec2 from = am_add_scaled(middle, hand->position, zoom);
        hand->position = am_mix(hand->position, hand->goal, AM_TICK / am_max(hand->due, AM_TICK));
        hand->due -= AM_TICK;
        const am_vec2 to = am_add_scaled(middle, hand->position, zoom);
        const float size = am_clamp(hand->width * zoom / ORDINARY_WIDTH, 0.4f, 2.5f);
        strokes->items[strokes->count++] = (am_stroke){
            .kind = AM_STROKE_PUSH,
            .from = from,
            .to = to,
            .velocity = am_limit(am_scale(am_sub(to, from), 1 / AM_TICK), AM_MAX_STROKE_SPEED),
            .seconds = AM_TICK,
            .radius = am_min(strokes->radius * powf(size, 0.7f), 0.6f),
            .force = strokes->force * 0.8f * sqrtf(size),

            .pointer = AM_POINTER_VIDEO + i,
        };
    }
}

void am_motion_free(am_motion *motion)
{
    am_motion_flow_free(&motion->flow);
    *motion = (am_motion){0};
}
