/* What the tests of pictures and films share: a scratch folder to work in, and ffmpeg, both to make
 * their inputs and as an independent reader of what the program writes. */
#ifndef TESTS_MEDIA_STUDIO_H
#define TESTS_MEDIA_STUDIO_H

#include "amalgam/amalgam.h"
#include "io/sandbox.h"

#define AWKWARD_NAME "-a b'c\"d:e%03d $(x) 水銀"

#define RED 0xffff0000u
#define GREEN 0xff00ff00u
#define BLUE 0xff0000ffu
#define WHITE 0xffffffffu
#define BLACK 0xff000000u

/* Group fixtures. The scratch folder becomes the working directory and the home folder. */
int studio_open(void **state);
int studio_close(void **state);

/* Runs a line of shell and gives its exit status; studio_output is what it printed. */
int studio_shell(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *studio_output(void);
/* Runs ffmpeg with these arguments, and insists that it works. */
void studio_ffmpeg(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* What ffprobe says of a file, such as "stream=width,height", as values separated by commas. */
const char *studio_probe(const char *path, const char *entries);
double studio_duration(const char *path);
int studio_count_files(const char *pattern);
bool studio_has_children(void);

/* Makes `ffmpeg` on PATH a script, in which $FFMPEG is the real one. NULL puts the real one back.
 */
void studio_stand_in(const char *script);
/* A stand-in whose camera sees this picture or video. It writes its id to camera.pid. */
void studio_camera(const char *scene);
/* Empties PATH, until studio_stand_in is called. */
void studio_hide_ffmpeg(void);

am_image studio_image(int width, int height, uint32_t color);
void studio_fill(am_image *image, int x, int y, int width, int height, uint32_t color);
void studio_disc(am_image *image, int x, int y, int radius, uint32_t color);
/* Red and green above, blue and white below. */
am_image studio_quadrants(int width, int height);
/* Saves a PNG and frees the image. */
void studio_save(am_image image, const char *path);
am_image studio_load(const char *path);

/* The pixel at these fractions of the width and height. */
uint32_t studio_pixel(const am_image *image, double x, double y);
/* The largest difference in any channel. */
int studio_distance(uint32_t a, uint32_t b);

#define assert_color(found, expected, tolerance)                                                   \
    assert_in_range(studio_distance(found, expected), 0, tolerance)
void assert_quadrants(const am_image *image, int tolerance);

#endif
