/* An engine's life, and changes to what it shows. Each change builds a candidate scene and offers
 * it to the effect, so that a failure leaves everything as it was. */
#include "engine/engine.h"

#include "shade/matcap.h"

#include <stdlib.h>

#define OUT_OF_MEMORY "out of memory"
/* A picture that is longer than this, in short sides, shows a stretched world. */
#define LONGEST_WORLD 16.0f

am_engine_def am_default_engine_def(void)
{
    return (am_engine_def){.width = 1280, .height = 720, .threads = 2, .seed = 1};
}

am_engine *am_engine_create(const am_engine_def *def, am_error *error)
{
    if (def->threads < 1 || def->threads > AM_MAX_THREADS) {
        am_fail(error, "threads go from 1 to %d", AM_MAX_THREADS);
        return NULL;
    }
    if (def->simd == AM_SIMD_AVX2 && am_best_simd() != AM_SIMD_AVX2) {
        am_fail(error, "this processor lacks AVX2 or FMA");
        return NULL;
    }
    am_engine *engine = calloc(1, sizeof *engine);
    if (engine) {
        engine->cpu = (am_cpu){def->simd == AM_SIMD_AUTO ? am_best_simd() : def->simd,
                               am_pool_create(def->threads), &engine->stopwatch};
        engine->scene =
            (am_scene){.cpu = &engine->cpu, .seed = def->seed, .studio.matcap = am_matcap_create()};
        engine->pointer_scale = 1;
        am_autoplay_restart(&engine->autoplay, def->seed);
    }
    if (!engine || !engine->cpu.pool || !engine->scene.studio.matcap)
        am_fail(error, OUT_OF_MEMORY " or threads");
    else if (am_engine_resize(engine, def->width, def->height, error))
        return engine;
    am_engine_destroy(engine);
    return NULL;
}

static void release_assets(const am_assets *assets)
{
    am_picture_release(assets->picture);
    am_picture_release(assets->environment);
    am_picture_release(assets->shape);
}

static void release_mode(am_mode_state *mode, const am_effect *effect)
{
    if (mode->state) effect->release(mode->state);
    free(mode->state);
    mode->state = NULL;
}

void am_engine_destroy(am_engine *engine)
{
    if (!engine) return;
    for (int mode = 0; mode < am_mode_count(); mode++)
        release_mode(&engine->modes[mode], am_effect_at(mode));
    release_assets(&engine->assets);
    am_settings_destroy(engine->settings);
    am_image_free(&engine->frame);
    am_motion_free(&engine->motion);
    am_matcap_destroy(engine->scene.studio.matcap);
    am_pool_destroy(engine->cpu.pool);
    free(engine);
}

am_simd am_engine_simd(const am_engine *engine)
{
    return engine->cpu.simd;
}

/* Offers `scene` to a mode, which is started if this is its first showing. */
static bool configure(am_mode_state *mode, const am_effect *effect, const am_scene *scene)
{
    bool fresh = !mode->state;
    if (fresh) mode->state = calloc(1, effect->state_size);
    uint64_t denormals = am_flush_denormals();
    bool accepted = mode->state && effect->configure(mode->state, scene);
    if (fresh && accepted) effect->reset(mode->state, scene);
    if (fresh && !accepted) release_mode(mode, effect);
    am_restore_denormals(denormals);
    return accepted;
}

static bool change_scene(am_engine *engine, const am_scene *scene, am_error *error)
{
    if (engine->effect && !configure(engine->mode, engine->effect, scene))
        return am_fail(error, OUT_OF_MEMORY);
    engine->scene = *scene;
    return true;
}

/* Metal reflects live video before any still picture. */
static void choose_reflection(am_scene *scene, const am_picture *environment)
{
    scene->studio.reflected = scene->frame  ? scene->frame
                              : environment ? am_picture_image(environment)
                                            : NULL;
}

bool am_engine_apply(am_engine *engine, const am_settings *settings, const am_assets *assets,
                     am_error *error)
{
    am_assets given = assets ? *assets : (am_assets){0};
    am_settings *copy = am_settings_clone(settings);
    if (!copy) return am_fail(error, OUT_OF_MEMORY);

    am_scene scene = engine->scene;
    scene.settings = am_settings_section(copy, AM_SECTION_EFFECT);
    scene.studio.metal = am_settings_section(copy, AM_SECTION_METAL);
    scene.studio.display = am_settings_section(copy, AM_SECTION_DISPLAY);
    scene.studio.revision +=
        given.environment != engine->assets.environment || given.picture != engine->assets.picture;
    scene.picture = given.picture;
    scene.shape = given.shape;
    choose_reflection(&scene, given.environment);

    int mode = am_settings_mode(settings);
    if (!configure(&engine->modes[mode], am_effect_at(mode), &scene)) {
        am_settings_destroy(copy);
        return am_fail(error, OUT_OF_MEMORY);
    }
    am_assets old = engine->assets;
    engine->assets =
        (am_assets){am_picture_retain(given.picture), am_picture_retain(given.environment),
                    am_picture_retain(given.shape)};
    release_assets(&old);
    am_settings_destroy(engine->settings);
    engine->settings = copy;
    engine->scene = scene;
    engine->effect = am_effect_at(mode);
    engine->mode = &engine->modes[mode];
    return true;
}

bool am_engine_resize(am_engine *engine, int width, int height, am_error *error)
{
    if (width < 1 || height < 1 || width > AM_MAX_SIDE || height > AM_MAX_SIDE)
        return am_fail(error, "a framebuffer's sides go from 1 to %d pixels", AM_MAX_SIDE);
    float short_side = (float)am_mini(width, height);
    am_scene scene = engine->scene;
    scene.pixels = (am_size){width, height};
    scene.world = (am_vec2){am_min((float)width / short_side, LONGEST_WORLD),
                            am_min((float)height / short_side, LONGEST_WORLD)};
    return change_scene(engine, &scene, error);
}

bool am_engine_set_economy(am_engine *engine, bool economy, am_error *error)
{
    am_scene scene = engine->scene;
    scene.economy = economy;
    return change_scene(engine, &scene, error);
}

bool am_engine_show_frame(am_engine *engine, const am_image *frame, double seconds, am_error *error)
{
    if (frame) {
        if (!am_motion_flow_prepare(&engine->motion.flow, (am_size){frame->width, frame->height}) ||
            !am_image_allocate(&engine->frame, frame->width, frame->height))
            return am_fail(error, OUT_OF_MEMORY);
        am_image_copy(&engine->frame, frame);
        am_motion_watch(&engine->motion, engine->cpu.simd, frame, seconds);
    }
    am_scene scene = engine->scene;
    scene.frame = frame ? &engine->frame : NULL;
    scene.frame_number++;
    scene.studio.revision++;
    choose_reflection(&scene, engine->assets.environment);
    if (!change_scene(engine, &scene, error)) return false;
    if (!frame) {
        am_image_free(&engine->frame);
        am_motion_free(&engine->motion);
    }
    return true;
}
