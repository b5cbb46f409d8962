/* The engine: touches in, pixels out.
 *
 * It simulates in fixed ticks and draws between them, so the frame rate never changes what happens.
 * The same seed, touches and SIMD path give the same bytes on any number of threads. */
#ifndef AMALGAM_ENGINE_H
#define AMALGAM_ENGINE_H

#include "amalgam/error.h"
#include "amalgam/image.h"
#include "amalgam/settings.h"

enum { AM_TICKS_PER_SECOND = 60, AM_MAX_THREADS = 64, AM_MAX_POINTERS = 16, AM_MAX_SIDE = 32768 };

/* The most seconds that one am_engine_advance simulates; the rest of a stall is dropped. */
#define AM_MAX_ADVANCE 0.1

typedef enum am_simd { AM_SIMD_AUTO, AM_SIMD_BASELINE, AM_SIMD_AVX2 } am_simd;

typedef struct am_engine_def {
    int width, height; /* see am_engine_resize */
    int threads;       /* including the caller's; the core does not count processors */
    uint64_t seed;
    am_simd simd;
} am_engine_def;

typedef struct am_engine am_engine;

am_engine_def am_default_engine_def(void);
/* Until settings are applied, the engine has no mode and draws black. */
am_engine *am_engine_create(const am_engine_def *def, am_error *error);
void am_engine_destroy(am_engine *engine);       /* accepts NULL */
am_simd am_engine_simd(const am_engine *engine); /* the path in use */

/* ---- What it shows ---------------------------------------------------------------------------*/

/* The files and words that settings name, loaded by the caller. Any may be NULL. */
typedef struct am_assets {
    am_picture *picture;     /* ripple.picture or fluid.picture */
    am_picture *environment; /* metal.environment: a matcap, a 2:1 panorama or any picture */
    am_picture *shape;       /* mercury.text or mercury.shape, in alpha; the engine fits it */
} am_assets;

/* Switches to the settings' mode and applies them, all or nothing, without restarting the liquid.
 * Each mode keeps its state while another is shown. `assets` may be NULL. Cheap enough to call on
 * every frame of a slider's drag. */
bool am_engine_apply(am_engine *engine, const am_settings *settings, const am_assets *assets,
                     am_error *error);

/* The framebuffer's size: it gives the world its shape, and pictures their detail. The liquid
 * stays as it was. On failure the old size stays. */
bool am_engine_resize(am_engine *engine, int width, int height, am_error *error);

/* Trades simulation detail for time on a slow machine. Never part of the settings. */
bool am_engine_set_economy(am_engine *engine, bool economy, am_error *error);

/* A frame of camera or video, `seconds` after the one before. It is copied; it stands in for the
 * still picture in ripple and in reflections, and movement in it touches the liquid. NULL ends it.
 */
bool am_engine_show_frame(am_engine *engine, const am_image *frame, double seconds,
                          am_error *error);

/* ---- Touching it -----------------------------------------------------------------------------*/

typedef enum am_touch_action {
    AM_TOUCH_DOWN,  /* start pushing */
    AM_TOUCH_RIGHT, /* start doing the opposite: gather, raise, stir without dye */
    AM_TOUCH_MOVE,  /* hovers if the pointer is not down */
    AM_TOUCH_UP,    /* lift, and stop hovering until the next move */
} am_touch_action;

typedef struct am_touch {
    double delay;    /* seconds after the start of the next am_engine_advance */
    int64_t pointer; /* any id; AM_MAX_POINTERS can be present at once */
    am_touch_action action;
    float x, y; /* 0 to 1 across the picture, from the top left; outside is allowed */
} am_touch;

/* Report each pointer's events in order. A pointer moves in a straight line to its next known
 * event, and waits if there is none. A press shorter than a tick still counts. */
void am_engine_touch(am_engine *engine, am_touch touch);
/* Lifts every pointer and forgets touches that have not yet happened. */
void am_engine_release(am_engine *engine);
/* Multiplies pointer.radius. */
void am_engine_set_pointer_scale(am_engine *engine, float scale);
/* The table itself has moved by this much, in short sides, as when its window is dragged. */
void am_engine_shift(am_engine *engine, float x, float y);

void am_engine_set_autoplay(am_engine *engine, bool playing);
/* An opening gesture, so that a mode shows its character at once. Call it on a fresh mode. */
void am_engine_flourish(am_engine *engine);
/* A small stroke, so that a change of settings can be seen in resting liquid. */
void am_engine_nudge(am_engine *engine);
/* Starts the current mode afresh. Mercury with a shape starts as scattered drops. */
void am_engine_reset(am_engine *engine);

/* ---- Each frame ------------------------------------------------------------------------------*/

void am_engine_advance(am_engine *engine, double seconds);

/* Draws the present moment, and changes nothing that will follow. Any size of target shows the
 * whole world; the engine's own size is the sharpest. */
void am_engine_render(am_engine *engine, am_image *target);

typedef enum am_activity {
    AM_ACTIVITY_STILL,   /* the picture will not change until something is done to it */
    AM_ACTIVITY_AMBIENT, /* only slow drift and moving lights: a low frame rate will do */
    AM_ACTIVITY_STIRRED, /* touched, or still answering a touch */
} am_activity;

am_activity am_engine_activity(const am_engine *engine);

/* ---- Where the time goes ---------------------------------------------------------------------*/

enum { AM_MAX_STAGES = 24 };

typedef struct am_stage {
    const char *name;
    double seconds;
} am_stage;

/* Wall-clock time in each stage of advancing and rendering since the last call. Returns how many.
 */
int am_engine_take_stages(am_engine *engine, am_stage stages[AM_MAX_STAGES]);

#endif
