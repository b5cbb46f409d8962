/* Every rounded shape is a function of the distance to one rounded box. A row meets the box in an
 * edge, an interior and another edge: only the edges need that distance, and the interior is either
 * one even run or nothing, so a large card or ring costs little more than its outline. */
#include "ui/canvas.h"

#include "io/pixels.h"

#include <math.h>

/* In pixels, about the centre. */
typedef struct box {
    float x, y, half_width, half_height, radius;
} box;

/* Paint lies between two distances from the box's edge, negative inside. */
typedef struct profile {
    float inner, outer;
    bool fading; /* toward `outer`, as a shadow does */
} profile;

typedef struct paint {
    uint32_t opaque;
    float weight; /* 0 to 256 */
} paint;

static float saturate(float value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

static paint paint_of(const canvas *self, uint32_t color)
{
    return (paint){color | 0xff000000u, (float)(color >> 24) * self->opacity * (256.0f / 255)};
}

/* ---- Blending --------------------------------------------------------------------------------*/

static void blend(uint32_t *pixel, paint ink, float coverage)
{
    const uint32_t lanes = 0x00ff00ff, half = 0x00800080;
    uint32_t take = (uint32_t)(int)(ink.weight * coverage + 0.5f), keep = 256 - take;
    uint32_t even = (*pixel & lanes) * keep + (ink.opaque & lanes) * take + half;
    uint32_t odd = (*pixel >> 8 & lanes) * keep + (ink.opaque >> 8 & lanes) * take + half;
    *pixel = (even >> 8 & lanes) | (odd & ~lanes);
}

static void blend_run(uint32_t *pixels, int count, paint ink)
{
    enum { CHUNK = 64 };
    uint32_t flat[CHUNK];
    for (int i = 0; i < CHUNK; i++)
        flat[i] = ink.opaque;
    for (int done = 0; done < count; done += CHUNK)
        pixels_mix_row(pixels + done, flat, SDL_min(CHUNK, count - done), (int)lroundf(ink.weight));
}

/* Clips `area` and notes it as painted. False if none of it can be seen. */
static bool claim(canvas *self, SDL_Rect *area)
{
    SDL_Rect wanted = *area;
    if (self->opacity <= 0 || !SDL_IntersectRect(&wanted, &self->clip, area)) return false;
    int rows = (self->image.height + CANVAS_BANDS - 1) / CANVAS_BANDS;
    for (int band = area->y / rows; band * rows < area->y + area->h; band++) {
        SDL_Rect whole = {0, band * rows, self->image.width, rows}, before = self->painted[band];
        SDL_Rect part;
        SDL_IntersectRect(area, &whole, &part);
        SDL_UnionRect(&before, &part, &self->painted[band]);
    }
    return true;
}

/* ---- Rounded boxes ---------------------------------------------------------------------------*/

static SDL_Rect pixels_of(const canvas *self, rect area)
{
    /* Rounding the size by itself keeps a disc round wherever it lies. */
    return (SDL_Rect){(int)lroundf(area.x * self->scale), (int)lroundf(area.y * self->scale),
                      (int)lroundf(area.width * self->scale),
                      (int)lroundf(area.height * self->scale)};
}

static float distance_to(const box *shape, float x, float y)
{
    float dx = fabsf(x - shape->x) - shape->half_width + shape->radius;
    float dy = fabsf(y - shape->y) - shape->half_height + shape->radius;
    float nearest = dx > 0 && dy > 0 ? sqrtf(dx * dx + dy * dy) : dx > dy ? dx : dy;
    return nearest - shape->radius;
}

/* How far to each side of the centre row `y` is within `distance` of the box; 0 if nowhere. */
static float half_span(const box *shape, float y, float distance)
{
    float dy = fabsf(y - shape->y) - shape->half_height + shape->radius;
    float radius = shape->radius + distance;
    if (dy >= radius) return 0;
    float corner = dy > 0 ? sqrtf(radius * radius - dy * dy) : radius;
    return fmaxf(shape->half_width - shape->radius + corner, 0);
}

static float coverage_at(profile layer, float distance)
{
    float within = saturate(distance - layer.inner + 0.5f);
    if (!layer.fading) return within * saturate(layer.outer - distance + 0.5f);
    float left = saturate(1 - distance / layer.outer);
    return within * left * left * left;
}

static int column_within(const SDL_Rect *area, float x)
{
    int column = (int)lroundf(x);
    return SDL_clamp(column, area->x, area->x + area->w);
}

static void paint_box(canvas *self, rect area, float radius, profile layer, uint32_t color)
{
    SDL_Rect at = pixels_of(self, area);
    int margin = (int)ceilf(layer.outer);
    SDL_Rect seen = {at.x - margin, at.y - margin, at.w + 2 * margin, at.h + 2 * margin};
    if (SDL_RectEmpty(&at) || !claim(self, &seen)) return;

    box shape = {at.x + at.w / 2.0f, at.y + at.h / 2.0f, at.w / 2.0f, at.h / 2.0f,
                 fminf(radius * self->scale, SDL_min(at.w, at.h) / 2.0f)};
    paint ink = paint_of(self, color);
    bool solid = isinf(layer.inner);
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        float middle = y + 0.5f;
        float outer = half_span(&shape, middle, layer.outer + 0.5f);
        float inner = half_span(&shape, middle, (solid ? 0 : layer.inner) - 0.499f);
        int cuts[] = {column_within(&seen, shape.x - outer), column_within(&seen, shape.x - inner),
                      column_within(&seen, shape.x + inner), column_within(&seen, shape.x + outer)};
        uint32_t *row = am_image_row(&self->image, y);
        for (int edge = 0; edge <= 2; edge += 2)
            for (int x = cuts[edge]; x < cuts[edge + 1]; x++)
                blend(&row[x], ink, coverage_at(layer, distance_to(&shape, x + 0.5f, middle)));
        if (solid) blend_run(row + cuts[1], cuts[2] - cuts[1], ink);
    }
}

void canvas_fill(canvas *self, rect area, float radius, uint32_t color)
{
    paint_box(self, area, radius, (profile){.inner = -INFINITY}, color);
}

void canvas_outline(canvas *self, rect area, float radius, float thickness, uint32_t color)
{
    float pixels = fmaxf(roundf(thickness * self->scale), 1);
    paint_box(self, area, radius, (profile){.inner = -pixels}, color);
}

void canvas_shadow(canvas *self, rect area, float radius, float reach, uint32_t color)
{
    paint_box(self, area, radius, (profile){.outer = reach * self->scale, .fading = true}, color);
}

/* ---- Lines and masks -------------------------------------------------------------------------*/

void canvas_line(canvas *self, float x0, float y0, float x1, float y1, float thickness,
                 uint32_t color)
{
    rect bounds = {fminf(x0, x1), fminf(y0, y1), fabsf(x1 - x0), fabsf(y1 - y0)};
    SDL_Rect seen = pixels_of(self, rect_inset(bounds, -thickness - 1, -thickness - 1));
    if (!claim(self, &seen)) return;

    paint ink = paint_of(self, color);
    float dx = x1 - x0, dy = y1 - y0;
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            float px = (x + 0.5f) / self->scale - x0, py = (y + 0.5f) / self->scale - y0;
            float along = saturate((px * dx + py * dy) / (dx * dx + dy * dy));
            float distance = hypotf(px - along * dx, py - along * dy) - thickness / 2;
            blend(&am_image_row(&self->image, y)[x], ink, saturate(0.5f - distance * self->scale));
        }
    }
}

void canvas_mask(canvas *self, int left, int top, const mask *shape, uint32_t color)
{
    SDL_Rect seen = {left, top, shape->width, shape->height};
    if (!claim(self, &seen)) return;

    paint ink = paint_of(self, color);
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        const uint8_t *coverage = shape->coverage + (size_t)(y - top) * shape->width;
        uint32_t *row = am_image_row(&self->image, y);
        for (int x = seen.x; x < seen.x + seen.w; x++)
            if (coverage[x - left]) blend(&row[x], ink, coverage[x - left] * (1.0f / 255));
    }
}

/* ---- The canvas ------------------------------------------------------------------------------*/

canvas canvas_on(const am_image *image, float scale)
{
    canvas fresh = {.image = *image, .scale = scale, .opacity = 1};
    canvas_unclip(&fresh);
    return fresh;
}

void canvas_clip(canvas *self, rect area)
{
    SDL_Rect wanted = pixels_of(self, area), whole = {0, 0, self->image.width, self->image.height};
    if (!SDL_IntersectRect(&wanted, &whole, &self->clip)) self->clip = (SDL_Rect){0};
}

void canvas_unclip(canvas *self)
{
    self->clip = (SDL_Rect){0, 0, self->image.width, self->image.height};
}
