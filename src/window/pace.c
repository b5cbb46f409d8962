/* The full rate outlasts a touch for as long as the liquid answers it, but not for ever: rain,
 * autoplay and undamped waves never calm down. */
#include "window/pace.h"

#include <math.h>

static const double least_attention = 1, most_attention = 6; /* seconds */

double pace_rate(pace state)
{
    if (state.paused) return 0;
    if (state.watched) return state.full_rate;
    if (state.activity == AM_ACTIVITY_STILL) return 0;
    double attention = state.activity == AM_ACTIVITY_STIRRED ? most_attention : least_attention;
    return state.untouched < attention ? state.full_rate : fmin(state.idle_rate, state.full_rate);
}
