/* Opening the window. SDL calls OpenGL accelerated even when a CPU is imitating the GPU, which is
 * ten times slower than drawing into the window directly, so the renderer is asked its name. */
#include "window/screen.h"

#include "io/file.h"

#include <SDL_hints.h>
#include <SDL_opengl.h>
#include <string.h>

static bool is_x11(void)
{
    return strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
}

/* Merely loading the imitation doubles the time to launch, and the memory. */
static bool has_graphics_device(void)
{
    return file_exists("/dev/dri") || file_exists("/dev/nvidiactl") || file_exists("/dev/dxg");
}

static bool is_imitation(SDL_Renderer *renderer)
{
    static const char *const rasterizers[] = {"llvmpipe", "softpipe", "swrast", "Software"};
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !strstr(info.name, "opengl")) return false;
    union {
        void *address;
        const GLubyte *(APIENTRY *call)(GLenum);
    } get_string = {SDL_GL_GetProcAddress("glGetString")};
    const char *name = get_string.address ? (const char *)get_string.call(GL_RENDERER) : NULL;
    for (size_t i = 0; name && i < SDL_arraysize(rasterizers); i++)
        if (strstr(name, rasterizers[i])) return true;
    return false;
}

static SDL_Window *create_window(display_size size, int display, bool fullscreen)
{
    int place = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(display);
    return SDL_CreateWindow("Amalgam", place, place, size.width, size.height,
                            SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
}

/* Only X11 can show a window's memory without going through a renderer anyway. Naming a driver in
 * SDL_RENDER_DRIVER settles the matter. */
static bool open_with_textures(screen *self, display_size size, int display, bool fullscreen)
{
    const char *driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    bool may_decline = !driver && is_x11();
    if (may_decline && !has_graphics_device()) return false;
    if (driver && strcmp(driver, "software") == 0) return false;

    self->window = create_window(size, display, fullscreen);
    if (self->window)
        self->renderer = SDL_CreateRenderer(self->window, -1,
                                            SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (self->renderer && !(may_decline && is_imitation(self->renderer))) return true;
    screen_close(self);
    return false;
}

bool screen_open(screen *self, display_size size, int display, bool fullscreen, am_error *error)
{
    if (display >= SDL_GetNumVideoDisplays())
        return am_fail(error, "there is no display %d: they are numbered from 1 to %d", display + 1,
                       SDL_GetNumVideoDisplays());
    if (open_with_textures(self, size, display, fullscreen)) {
        self->presenter = &texture_presenter;
        return true;
    }
    if (is_x11()) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    self->presenter = &surface_presenter;
    self->window = create_window(size, display, fullscreen);
    return self->window || am_fail(error, "cannot open a window: %s", SDL_GetError());
}

static void forget_textures(screen *self)
{
    screen_texture *textures[] = {&self->picture_texture, &self->layer_texture};
    for (size_t i = 0; i < SDL_arraysize(textures); i++) {
        if (textures[i]->handle) SDL_DestroyTexture(textures[i]->handle);
        *textures[i] = (screen_texture){0};
    }
}

/* Textures are lost with the render device, and the next frame makes them anew. */
void screen_handle(screen *self, const SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET) forget_textures(self);
}

void screen_close(screen *self)
{
    forget_textures(self);
    if (self->renderer) SDL_DestroyRenderer(self->renderer);
    if (self->window) SDL_DestroyWindow(self->window);
    am_image_free(&self->framebuffer);
    am_image_free(&self->layer);
    *self = (screen){0};
}

am_image *screen_image(am_image *image, display_size size)
{
    if (am_image_allocate(image, size.width, size.height)) return image;
    SDL_OutOfMemory();
    return NULL;
}
