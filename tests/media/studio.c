#include "studio.h"

#include "io/file.h"
#include "io/picture.h"

#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[PATH_SIZE], usual_path[8192], output[8192];

int studio_open(void **state)
{
    snprintf(usual_path, sizeof usual_path, "%s", getenv("PATH"));
    if (sandbox_enter(state) != 0 || !getcwd(folder, sizeof folder)) return -1;
    if (studio_shell(" command -v ffmpeg") != 0) return -1;
    return setenv("FFMPEG", output, 1);
}

int studio_close(void **state)
{
    studio_stand_in(NULL);
    return sandbox_leave(state);
}

/* ---- Other programs --------------------------------------------------------------------------*/

static int run(const char *before, const char *format, va_list values)
    __attribute__((format(printf, 2, 0)));

static int run(const char *before, const char *format, va_list values)
{
    char line[4096];
    int length = snprintf(line, sizeof line, "exec 2>&1 </dev/null; %s", before);
    vsnprintf(line + length, sizeof line - length, format, values);
    FILE *pipe = popen(line, "r");
    assert_non_null(pipe);
    size_t size = fread(output, 1, sizeof output - 1, pipe);
    output[size > 0 && output[size - 1] == '\n' ? size - 1 : size] = '\0';
    int status = pclose(pipe);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int studio_shell(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int status = run("", format, values);
    va_end(values);
    return status;
}

const char *studio_output(void)
{
    return output;
}

void studio_ffmpeg(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int status = run("\"$FFMPEG\" -v error -y ", format, values);
    va_end(values);
    if (status != 0) fail_msg("%s", output);
}

const char *studio_probe(const char *path, const char *entries)
{
    setenv("FILE", path, 1);
    studio_shell("ffprobe -v error -count_packets -show_entries %s -of csv=p=0 \"file:$FILE\" | "
                 "grep . | paste -s -d , -",
                 entries);
    return output;
}

double studio_duration(const char *path)
{
    return strtod(studio_probe(path, "format=duration"), NULL);
}

int studio_count_files(const char *pattern)
{
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) return 0;
    int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

bool studio_has_children(void)
{
    return waitpid(-1, NULL, WNOHANG) >= 0;
}

void studio_stand_in(const char *script)
{
    setenv("PATH", usual_path, 1);
    if (!script) return;
    char text[sizeof usual_path + sizeof folder + 16];
    snprintf(text, sizeof text, "#!/bin/sh\n%s\n", script);
    put_file("stand-in/ffmpeg", text);
    assert_int_equal(chmod("stand-in/ffmpeg", 0700), 0);
    snprintf(text, sizeof text, "%s/stand-in:%s", folder, usual_path);
    setenv("PATH", text, 1);
}

void studio_camera(const char *scene)
{
    setenv("SCENE", scene, 1);
    studio_stand_in("case \"$*\" in *v4l2* | *avfoundation*)\n"
                    "    echo $$ > camera.pid\n"
                    "    while [ \"$1\" != -i ]; do shift; done; shift 2\n"
                    "    set -- -v error -re -stream_loop -1 -i \"$SCENE\" \"$@\"\n"
                    "esac\n"
                    "exec \"$FFMPEG\" \"$@\"");
}

void studio_hide_ffmpeg(void)
{
    setenv("PATH", folder, 1);
}

/* ---- Images ----------------------------------------------------------------------------------*/

am_image studio_image(int width, int height, uint32_t color)
{
    am_image image = {0};
    assert_true(am_image_allocate(&image, width, height));
    studio_fill(&image, 0, 0, width, height, color);
    return image;
}

void studio_fill(am_image *image, int x, int y, int width, int height, uint32_t color)
{
    for (int j = y; j < y + height; j++)
        for (int i = x; i < x + width; i++)
            am_image_row(image, j)[i] = color;
}

void studio_disc(am_image *image, int x, int y, int radius, uint32_t color)
{
    for (int j = 0; j < image->height; j++)
        for (int i = 0; i < image->width; i++)
            if (hypot(i + 0.5 - x, j + 0.5 - y) < radius) am_image_row(image, j)[i] = color;
}

am_image studio_quadrants(int width, int height)
{
    am_image image = studio_image(width, height, WHITE);
    studio_fill(&image, 0, 0, width, height / 2, GREEN);
    studio_fill(&image, 0, 0, width / 2, height, BLUE);
    studio_fill(&image, 0, 0, width / 2, height / 2, RED);
    return image;
}

void studio_save(am_image image, const char *path)
{
    assert_true(picture_save_png(&image, path, NULL));
    am_image_free(&image);
}

am_image studio_load(const char *path)
{
    am_image image = {0};
    am_error error;
    if (!picture_load(path, &image, &error)) fail_msg("%s", error.message);
    return image;
}

uint32_t studio_pixel(const am_image *image, double x, double y)
{
    return am_image_row(image, (int)(y * image->height))[(int)(x * image->width)];
}

int studio_distance(uint32_t a, uint32_t b)
{
    double distance = 0;
    for (int shift = 0; shift < 32; shift += 8)
        distance = fmax(distance, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return (int)distance;
}

void assert_quadrants(const am_image *image, int tolerance)
{
    assert_color(studio_pixel(image, 0.25, 0.25), RED, tolerance);
    assert_color(studio_pixel(image, 0.75, 0.25), GREEN, tolerance);
    assert_color(studio_pixel(image, 0.25, 0.75), BLUE, tolerance);
    assert_color(studio_pixel(image, 0.75, 0.75), WHITE, tolerance);
}
