/* The real window, and the way that pictures reach it.
 *
 * With a GPU, the framebuffer goes into a texture to be scaled, and the overlays into another. With
 * none, the engine and the overlays draw straight into the window's own memory. */
#ifndef AMALGAM_WINDOW_SCREEN_H
#define AMALGAM_WINDOW_SCREEN_H

#include "io/display.h"
#include "ui/canvas.h"

#include <SDL_events.h>
#include <SDL_render.h>

typedef struct screen_texture {
    SDL_Texture *handle;
    display_size size;
} screen_texture;

/* Starts zeroed. */
typedef struct screen {
    SDL_Window *window;
    const struct presenter *presenter;
    am_image framebuffer, layer; /* each allocated only if it is needed */
    am_image *picture;           /* of the frame being drawn */

    SDL_Renderer *renderer;
    screen_texture picture_texture, layer_texture;
    SDL_Surface *surface;
    am_image direct; /* the surface's pixels */
} screen;

/* The steps of a frame, in order. Any that fails leaves the reason in SDL_GetError. */
typedef struct presenter {
    /* Gives the window's size in pixels. */
    bool (*begin)(screen *self, display_size *pixels);
    /* Where to draw the picture. */
    am_image *(*picture)(screen *self, display_size size);
    /* Scales the picture to the window, and gives the image to draw the overlays on. */
    am_image *(*scale)(screen *self, display_size pixels, bool pixelated);
    bool (*finish)(screen *self, const canvas *overlays);
    /* May wait for the display, and so is no part of a frame's cost. */
    void (*show)(screen *self);
} presenter;

extern const presenter texture_presenter, surface_presenter;

/* `size` is in points, and `display` counts from 0. */
bool screen_open(screen *self, display_size size, int display, bool fullscreen, am_error *error);
void screen_close(screen *self);
void screen_handle(screen *self, const SDL_Event *event);
/* Gives `image` this size, and returns it; NULL if memory runs out. */
am_image *screen_image(am_image *image, display_size size);

#endif
