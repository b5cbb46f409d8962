/* The loop: sleep until an event comes or a frame is due, draw, and keep the real window as the toy
 * wants it. */
#include "window/window.h"

#include "io/clock.h"
#include "io/icon.h"
#include "window/screen.h"
#include "window/toy.h"

#include <SDL.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* Seconds a pixel on the CPU. It errs high, so that the picture is not blurred for nothing. */
static const double likely_stretch = 3e-9;

typedef struct window {
    screen screen;
    toy *toy;
    double start;
    bool fullscreen, failing;
    bool logging; /* a line for each frame, for benchmarks */
} window;

static double clock_now(const window *self)
{
    return clock_seconds() - self->start;
}

/* ---- The window's state ----------------------------------------------------------------------*/

static void follow_toy(window *self)
{
    toy *play = self->toy;
    SDL_Window *handle = self->screen.window;
    if (play->fullscreen != self->fullscreen)
        SDL_SetWindowFullscreen(handle, play->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    self->fullscreen = play->fullscreen;

    char title[512];
    snprintf(title, sizeof title, "Amalgam - %s - %s", am_mode_name(play->deck.mode),
             deck_current(&play->deck)->entry.name);
    if (strcmp(title, SDL_GetWindowTitle(handle)) != 0) SDL_SetWindowTitle(handle, title);

    SDL_ShowCursor(toy_wants_cursor(play));
    (toy_is_on_show(play) ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

static void read_refresh_rate(window *self)
{
    SDL_DisplayMode mode;
    int display = SDL_GetWindowDisplayIndex(self->screen.window);
    if (SDL_GetCurrentDisplayMode(display, &mode) == 0 && mode.refresh_rate > 0)
        self->toy->refresh_rate = mode.refresh_rate;
}

static void dispatch(window *self, const SDL_Event *event)
{
    toy_handle(self->toy, event, clock_now(self));
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) SDL_free(event->drop.file);
    screen_handle(&self->screen, event);
    if (event->type != SDL_WINDOWEVENT) return;

    read_refresh_rate(self);
    Uint32 flags = SDL_GetWindowFlags(self->screen.window);
    if (event->window.event == SDL_WINDOWEVENT_RESIZED && !self->fullscreen &&
        !(flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)))
        self->toy->session.window = (display_size){event->window.data1, event->window.data2};
}

/* ---- Frames ----------------------------------------------------------------------------------*/

static void log_frame(const window *self, double start)
{
    toy *play = self->toy;
    printf("%.4f %.3f %d %s\n", start, 1000 * (clock_now(self) - start), play->framebuffer.height,
           deck_current(&play->deck)->entry.name);
    fflush(stdout);
}

static bool draw_frame(window *self)
{
    toy *play = self->toy;
    screen *output = &self->screen;
    const presenter *steps = output->presenter;
    double start = clock_now(self);

    display_size points, pixels;
    SDL_GetWindowSize(output->window, &points.width, &points.height);
    if (!steps->begin(output, &pixels)) return false;
    toy_resize(play, points, pixels);
    toy_advance(play, start);

    am_image *picture = steps->picture(output, play->framebuffer);
    if (!picture) return false;
    double advanced = clock_now(self);
    toy_draw_picture(play, picture);
    double rendered = clock_now(self);
    am_image *layer = steps->scale(output, pixels, display_is_pixelated(play->deck.settings));
    double scaled = clock_now(self);
    if (!layer || !steps->finish(output, toy_draw_overlays(play, layer))) return false;

    toy_account(play, (frame_cost){.render = rendered - advanced,
                                   .stretch = scaled - rendered,
                                   .rest = advanced - start + clock_now(self) - scaled});
    if (self->logging) log_frame(self, start);
    steps->show(output);
    return true;
}

/* A frame can fail for a while, as when a display is unplugged, and the toy waits that out. */
static void try_frame(window *self)
{
    bool drawn = draw_frame(self);
    if (!drawn) {
        if (!self->failing) fprintf(stderr, "cannot draw the window: %s\n", SDL_GetError());
        self->toy->redraw = true;
        SDL_Delay(50);
    }
    self->failing = !drawn;
}

static void run(window *self)
{
    SDL_Event event;
    while (!self->toy->quit) {
        double next_chore = toy_tend(self->toy, clock_now(self));
        follow_toy(self);
        if (clock_now(self) >= toy_next_frame(self->toy)) try_frame(self);

        double wait = fmin(toy_next_frame(self->toy), next_chore) - clock_now(self);
        int milliseconds = (int)ceil(fmax(wait, 0) * 1000);
        for (int got = SDL_WaitEventTimeout(&event, milliseconds); got; got = SDL_PollEvent(&event))
            dispatch(self, &event);
    }
}

/* ---- Starting --------------------------------------------------------------------------------*/

static bool start_sdl(am_error *error)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return am_fail(error, "cannot open a window (%s); `amalgam render` needs no display",
                       SDL_GetError());
    /* SDL's last resort is a window that nobody can see. */
    if (!asked && strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0)
        return am_fail(error,
                       "there is no display to open a window on; `amalgam render` needs none");
    return true;
}

static bool open_window(window *self, const window_def *def, am_error *error)
{
    int display = SDL_max(def->display - 1, 0);

    /* A remembered size may have come from a larger screen. */
    display_size size = self->toy->session.window;
    SDL_Rect room;
    if (def->width == 0 && SDL_GetDisplayUsableBounds(display, &room) == 0)
        size = (display_size){SDL_min(size.width, room.w), SDL_min(size.height, room.h)};
    if (!screen_open(&self->screen, size, display, def->fullscreen, error)) return false;

    self->fullscreen = def->fullscreen;
    self->toy->vsync = self->screen.renderer != NULL;
    self->toy->quality.stretch = self->screen.renderer ? 0 : likely_stretch;
    read_refresh_rate(self);
    follow_toy(self);
    icon_give_to(self->screen.window);
    SDL_ShowWindow(self->screen.window);
    self->start = clock_seconds();
    return true;
}

/* SDL wakes itself with a message to the window, through a second connection to X. A busy server
 * may not have read the last one yet, and it is fatal if that finds the window gone. */
static void take_leave(window *self)
{
    SDL_HideWindow(self->screen.window);
    SDL_Delay(60);
}

bool window_run(const window_def *def, am_error *error)
{
    window self = {.logging = SDL_getenv("AMALGAM_FRAME_LOG") != NULL};
    self.toy = start_sdl(error) ? toy_create(def, error) : NULL;
    bool opened = self.toy && open_window(&self, def, error);
    if (opened) run(&self);
    if (opened) take_leave(&self);
    screen_close(&self.screen);
    toy_destroy(self.toy);
    SDL_Quit();
    return opened;
}
