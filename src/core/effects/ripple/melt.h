/* Feedback: each tick refracts what the last one left, and mixes a little of the bed back in, so
 * the picture runs like wet paint and heals once the water is flat. */
#ifndef AM_RIPPLE_MELT_H
#define AM_RIPPLE_MELT_H

#include "effects/ripple/water_kernels.h"

typedef struct am_melt {
    am_image earlier, later; /* as the last two ticks left it; only valid while `ticks_left` */
    int ticks_left;          /* until it is the bed again, to the last bit */
} am_melt;

bool am_melt_has_size(const am_melt *melt, am_size size);
/* Makes a zeroed `copy` show what `melt` (which may be zeroed) does, at this size. Free the copy
 * even if memory runs out. */
bool am_melt_copy(am_melt *copy, const am_melt *melt, const am_cpu *cpu, am_size size);
void am_melt_free(am_melt *melt);

/* `lens` looks at the bed. `feedback` is the share kept for 1/30 s. `disturbed` says that the water
 * or the bed is moving. */
void am_melt_tick(am_melt *melt, const am_cpu *cpu, am_lens lens, float feedback, bool disturbed);

/* Has `job` draw what has melted, `progress` of the way through a tick. False if nothing has. */
bool am_melt_show(const am_melt *melt, float progress, am_water_job *job);

#endif
