/* Both ways of presenting, on SDL's dummy display. */
#include "desk.h"

#include "window/screen.h"

#include <SDL.h>

enum { WIDTH = 64, HEIGHT = 32, RED = 0xff0000, BLUE = 0x0000ff, GREEN = 0x00ff00 };

static screen open_screen(const presenter *steps, int width)
{
    screen self = {.presenter = steps, .window = SDL_CreateWindow("", 0, 0, width, HEIGHT, 0)};
    assert_non_null(self.window);
    if (steps == &texture_presenter)
        self.renderer = SDL_CreateRenderer(self.window, -1, SDL_RENDERER_SOFTWARE);
    return self;
}

/* Red on the left and blue on the right, under an overlay of one green pixel. */
static void show_flag(screen *self, display_size size, bool pixelated)
{
    const presenter *steps = self->presenter;
    display_size pixels;
    assert_true(steps->begin(self, &pixels));
    am_image *picture = steps->picture(self, size);
    assert_int_equal(picture->stride % AM_ROW_MULTIPLE, 0);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            am_image_row(picture, y)[x] = 0xff000000u | (x < size.width / 2 ? RED : BLUE);
    canvas layer = canvas_on(steps->scale(self, pixels, pixelated), 1);
    canvas_fill(&layer, (rect){5, 5, 1, 1}, 0, 0xff000000u | GREEN);
    assert_true(steps->finish(self, &layer));
    steps->show(self);
}

static int color_at(const screen *self, int x, int y)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(self->window);
    return (int)(((const Uint32 *)surface->pixels)[y * surface->pitch / 4 + x] & 0xffffff);
}

static void assert_flag(const screen *self)
{
    assert_int_equal(color_at(self, 5, 5), GREEN);
    assert_int_equal(color_at(self, 6, 5), RED);
    assert_int_equal(color_at(self, WIDTH - 1, HEIGHT - 1), BLUE);
}

TEST(any_framebuffer_fills_the_window_under_crisp_overlays)
{
    const presenter *ways[] = {&texture_presenter, &surface_presenter};
    for (int i = 0; i < 4; i++) {
        int width = WIDTH + i / 2; /* with and without room for whole vectors */
        screen self = open_screen(ways[i % 2], width);
        show_flag(&self, (display_size){width, HEIGHT}, false);
        assert_flag(&self);
        show_flag(&self, (display_size){8, 4}, true);
        assert_flag(&self);
        assert_int_equal(color_at(&self, WIDTH / 2 - 2, 9), RED);
        show_flag(&self, (display_size){8, 4}, false);
        assert_flag(&self);
        assert_int_not_equal(color_at(&self, WIDTH / 2 - 2, 9), RED);
        screen_close(&self);
    }
}

TEST(a_lost_render_device_is_drawn_on_again_even_while_paused)
{
    const SDL_Event loss = {.type = SDL_RENDER_DEVICE_RESET};
    screen output = open_screen(&texture_presenter, WIDTH);
    show_flag(&output, (display_size){WIDTH, HEIGHT}, false);
    SDL_SetTextureColorMod(output.picture_texture.handle, 0, 0, 0); /* it now draws black */
    screen_handle(&output, &loss);
    show_flag(&output, (display_size){WIDTH, HEIGHT}, false);
    assert_flag(&output);
    screen_close(&output);

    desk self = desk_open_on("chrome");
    desk_key(&self, SDLK_SPACE);
    desk_run(&self, 20);
    desk_send(&self, loss);
    assert_int_equal(desk_run(&self, 1), 1);
    desk_close(&self);
}

int main(void)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const struct CMUnitTest tests[] = {
        sandboxed(any_framebuffer_fills_the_window_under_crisp_overlays),
        sandboxed(a_lost_render_device_is_drawn_on_again_even_while_paused),
    };
    int failures = SDL_Init(SDL_INIT_VIDEO) != 0 || cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
