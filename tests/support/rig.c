#include "support/rig.h"

#include "engine/engine.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

rig rig_open_with(am_engine_def def, const char *mode, const char *changes)
{
    assert_true(am_mode_find(mode) >= 0);
    rig self = {.engine = am_engine_create(&def, NULL),
                .settings = am_settings_create(am_mode_find(mode))};
    assert_non_null(self.engine);
    assert_non_null(self.settings);
    assert_true(am_image_allocate(&self.image, def.width, def.height));
    rig_set(&self, changes);
    return self;
}

rig rig_open(const char *mode, int width, int height, const char *changes)
{
    am_engine_def def = am_default_engine_def();
    def.width = width;
    def.height = height;
    def.threads = 1;
    return rig_open_with(def, mode, changes);
}

void rig_close(rig *self)
{
    am_engine_destroy(self->engine);
    am_settings_destroy(self->settings);
    am_picture_release(self->assets.picture);
    am_picture_release(self->assets.environment);
    am_picture_release(self->assets.shape);
    am_image_free(&self->image);
}

void rig_set(rig *self, const char *changes)
{
    am_error error;
    char section[32], key[32], value[256];
    for (int used;
         sscanf(changes, " %31[^.].%31[^=]=%255[^;]%n", section, key, value, &used) == 3;) {
        const am_param *param =
            am_param_find(am_settings_mode(self->settings), section, key, &error);
        if (!param || !am_settings_set(self->settings, param, value, &error))
            fail_msg("%s", error.message);
        changes += used + (changes[used] == ';');
    }
    assert_string_equal(changes, "");
    if (!am_engine_apply(self->engine, self->settings, &self->assets, &error))
        fail_msg("%s", error.message);
}

void rig_resize(rig *self, int width, int height)
{
    assert_true(am_engine_resize(self->engine, width, height, NULL));
    assert_true(am_image_allocate(&self->image, width, height));
}

void rig_wait(rig *self, double seconds)
{
    for (long tick = lround(seconds * AM_TICKS_PER_SECOND); tick > 0; tick--)
        am_engine_advance(self->engine, 1.0 / AM_TICKS_PER_SECOND);
}

void rig_age(rig *self, double seconds)
{
    self->engine->mode->ticks += llround(seconds * AM_TICKS_PER_SECOND);
}

void rig_drag(rig *self, am_touch_action button, am_vec2 from, am_vec2 to, double seconds)
{
    am_engine_touch(self->engine, (am_touch){0, 0, button, from.x, from.y});
    am_engine_touch(self->engine, (am_touch){seconds, 0, AM_TOUCH_UP, to.x, to.y});
    rig_wait(self, seconds);
}

void rig_stir(rig *self, double seconds)
{
    const double tick = 1.0 / AM_TICKS_PER_SECOND;
    am_engine_touch(self->engine, (am_touch){0, 0, AM_TOUCH_DOWN, 0.5f, 0.5f});
    for (long i = 1, ticks = lround(seconds / tick); i <= ticks; i++) {
        double time = (double)i * tick;
        am_touch_action action = i < ticks ? AM_TOUCH_MOVE : AM_TOUCH_UP;
        am_engine_touch(self->engine,
                        (am_touch){tick, 0, action, (float)(0.5 + 0.32 * sin(3.1 * time)),
                                   (float)(0.5 + 0.28 * sin(6.2 * time))});
        am_engine_advance(self->engine, tick);
    }
}

const am_image *rig_render(rig *self)
{
    am_engine_render(self->engine, &self->image);
    return &self->image;
}

am_image rig_snapshot(rig *self)
{
    am_image image = {0};
    assert_true(am_image_allocate(&image, self->image.width, self->image.height));
    am_engine_render(self->engine, &image);
    return image;
}

void *rig_state(const rig *self)
{
    return self->engine->mode->state;
}

double pixel_brightness(const am_image *image, int x, int y)
{
    uint32_t pixel = am_image_row(image, y)[x];
    return 0.2126 * (pixel >> 16 & 255) + 0.7152 * (pixel >> 8 & 255) + 0.0722 * (pixel & 255);
}

double image_brightness(const am_image *image)
{
    double sum = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            sum += pixel_brightness(image, x, y);
    return sum / ((double)image->width * image->height);
}

double image_difference(const am_image *a, const am_image *b)
{
    assert_true(a->width == b->width && a->height == b->height);
    int64_t sum = 0;
    for (int y = 0; y < a->height; y++) {
        const uint32_t *left = am_image_row(a, y), *right = am_image_row(b, y);
        for (int x = 0; x < a->width; x++)
            for (int shift = 0; shift < 24; shift += 8)
                sum += abs((int)(left[x] >> shift & 255) - (int)(right[x] >> shift & 255));
    }
    return (double)sum / (3.0 * a->width * a->height);
}
