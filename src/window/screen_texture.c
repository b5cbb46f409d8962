/* Presenting through a GPU. The overlays are painted on a clear layer of the window's size, so text
 * is crisp over any framebuffer, and only the painted parts are sent, drawn and cleared again. */
#include "window/screen.h"

#include <string.h>

static SDL_Texture *texture_for(screen *self, screen_texture *texture, const am_image *image)
{
    if (texture->handle && texture->size.width == image->width &&
        texture->size.height == image->height)
        return texture->handle;
    if (texture->handle) SDL_DestroyTexture(texture->handle);
    texture->size = (display_size){image->width, image->height};
    return texture->handle =
               SDL_CreateTexture(self->renderer, SDL_PIXELFORMAT_ARGB8888,
                                 SDL_TEXTUREACCESS_STREAMING, image->width, image->height);
}

static bool begin(screen *self, display_size *pixels)
{
    return SDL_GetRendererOutputSize(self->renderer, &pixels->width, &pixels->height) == 0;
}

static am_image *picture(screen *self, display_size size)
{
    return self->picture = screen_image(&self->framebuffer, size);
}

static am_image *scale(screen *self, display_size pixels, bool pixelated)
{
    SDL_Texture *texture = texture_for(self, &self->picture_texture, self->picture);
    if (!texture) return NULL;
    SDL_SetTextureScaleMode(texture, pixelated ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    if (SDL_UpdateTexture(texture, NULL, self->picture->pixels, 4 * self->picture->stride) != 0 ||
        SDL_RenderClear(self->renderer) != 0 ||
        SDL_RenderCopy(self->renderer, texture, NULL, NULL) != 0)
        return NULL;
    return screen_image(&self->layer, pixels);
}

static bool finish(screen *self, const canvas *overlays)
{
    SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    SDL_Texture *texture = texture_for(self, &self->layer_texture, &self->layer);
    if (!texture) return false;
    SDL_SetTextureBlendMode(texture, premultiplied);

    const SDL_Rect *parts = overlays->painted;
    for (const SDL_Rect *part = parts; part < parts + CANVAS_BANDS; part++) {
        if (SDL_RectEmpty(part)) continue;
        uint32_t *corner = am_image_row(&self->layer, part->y) + part->x;
        SDL_UpdateTexture(texture, part, corner, 4 * self->layer.stride);
        for (int y = 0; y < part->h; y++)
            memset(corner + (size_t)y * self->layer.stride, 0, part->w * sizeof *corner);
    }
    /* Drawn after all are sent, since an update between two draws would break up their batch. */
    for (const SDL_Rect *part = parts; part < parts + CANVAS_BANDS; part++)
        if (!SDL_RectEmpty(part)) SDL_RenderCopy(self->renderer, texture, part, part);
    return true;
}

static void show(screen *self)
{
    SDL_RenderPresent(self->renderer);
}

const presenter texture_presenter = {begin, picture, scale, finish, show};
