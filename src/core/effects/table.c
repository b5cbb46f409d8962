/* The modes, in the order of their keys. */
#include "effects/effect.h"

/* clang-format off */
#define EFFECTS(X)        \
    X(am_chrome_effect)   \
    X(am_metaball_effect) \
    X(am_ripple_effect)   \
    X(am_fluid_effect)    \
    X(am_mercury_effect)
/* clang-format on */

#define DECLARE(effect) extern const am_effect effect;
#define ADDRESS(effect) &(effect),

EFFECTS(DECLARE)
static const am_effect *const effects[] = {EFFECTS(ADDRESS) NULL};

enum { MODE_COUNT = sizeof effects / sizeof(const am_effect *) - 1 };
_Static_assert((int)MODE_COUNT <= (int)AM_MAX_MODES, "too many modes");

const am_effect *am_effect_at(int mode)
{
    return effects[mode];
}
int am_mode_count(void)
{
    return MODE_COUNT;
}
const char *am_mode_name(int mode)
{
    return effects[mode]->name;
}
const char *am_mode_default_preset(int mode)
{
    return effects[mode]->default_preset;
}

int am_mode_find(const char *name)
{
    for (int mode = 0; mode < MODE_COUNT; mode++)
        if (am_same_word(name, effects[mode]->name)) return mode;
    return -1;
}
