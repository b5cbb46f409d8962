/* The program's icon, which is built into it. */
#ifndef AMALGAM_IO_ICON_H
#define AMALGAM_IO_ICON_H

#include <SDL_video.h>

/* A window can do without one, so this cannot fail. */
void icon_give_to(SDL_Window *window);

#endif
