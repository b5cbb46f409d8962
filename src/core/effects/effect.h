/* A mode, as the engine sees it. To add one, write its folder and give it a line in table.c. */
#ifndef AM_EFFECTS_EFFECT_H
#define AM_EFFECTS_EFFECT_H

#include "base/cpu.h"
#include "field/stroke.h"
#include "params/param.h"
#include "shade/metal.h"

/* What an effect is told. Its pointers last until the next call to `configure`. */
typedef struct am_scene {
    const am_cpu *cpu;
    const void *settings; /* the effect's own section */
    am_studio studio;
    am_vec2 world;  /* its size in short sides, so one of the two is 1 */
    am_size pixels; /* the framebuffer's size, from 1 by 1 up */
    bool economy;   /* the machine is slow: simulate more coarsely */
    uint64_t seed;
    am_picture *picture, *shape; /* or NULL; retain one to recognise it next time */
    const am_image *frame;       /* live video, or NULL; changes between calls to `configure` */
    uint64_t frame_number;       /* changes with each new frame */
} am_scene;

typedef struct am_tick {
    double time; /* seconds since this mode's reset, at the tick's start */
    const am_stroke *strokes;
    int stroke_count;
    am_vec2 jolt; /* the change in the table's own velocity, in short sides a second */
} am_tick;

typedef struct am_moment {
    double time; /* `ahead` included */
    float ahead; /* seconds since the last step, less than a tick: carry motion on by this much */
} am_moment;

/* A mode's own default for a parameter of a shared section. */
typedef struct am_override {
    const char *section, *key, *value;
} am_override;

typedef struct am_effect {
    const char *name, *default_preset;
    am_section section;
    const am_override *overrides; /* ends with a zeroed row; or NULL */
    size_t state_size;

    /* Called on the zeroed state, then whenever the scene may have changed, even on every frame.
     * Keeps the liquid as it was. If memory runs out, returns false and still suits the old scene.
     */
    bool (*configure)(void *state, const am_scene *scene);
    void (*release)(void *state); /* accepts a zeroed state */
    /* Starts afresh, from the scene's seed. Follows the first `configure`. */
    void (*reset)(void *state, const am_scene *scene);
    /* Optional: at once puts something worth seeing into a mode that starts blank. */
    void (*flourish)(void *state, const am_scene *scene);
    void (*step)(void *state, const am_scene *scene, const am_tick *tick);
    /* Fills a target of any size. May use scratch space, but changes nothing that `step` reads. */
    void (*draw)(void *state, const am_scene *scene, am_moment moment, am_image *target);
    /* Optional; without it the mode is ambient. The engine itself counts recent touches. */
    am_activity (*activity)(const void *state, const am_scene *scene);
} am_effect;

enum { AM_MAX_MODES = 9 }; /* each has a digit key */

const am_effect *am_effect_at(int mode);

#endif
