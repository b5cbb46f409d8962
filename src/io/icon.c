#include "io/icon.h"

#include <SDL_image.h>

/* Embedded from src/desktop/amalgam.png. */
extern const char icon_png[];
extern const int icon_png_size;

void icon_give_to(SDL_Window *window)
{
    SDL_Surface *icon = IMG_Load_RW(SDL_RWFromConstMem(icon_png, icon_png_size), SDL_TRUE);
    if (icon) SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}
