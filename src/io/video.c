/* ffmpeg sends each frame as a BMP: raw pixels in the engine's own order, behind a header that
 * gives their size, which for a camera is not known beforehand. */
#include "io/video.h"

#include "io/complaint.h"
#include "io/kind.h"
#include "io/picture.h"
#include "io/pixels.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BMP_HEADER_SIZE = 54, BMP_WIDTH = 18, BMP_HEIGHT = 22, MAX_FRAME_SIDE = 8192 };

#if defined(_WIN32)
#define CAMERA_OPTIONS "-f dshow"
#define CAMERA_PREFIX "video="
#elif defined(__APPLE__)
#define CAMERA_OPTIONS "-f avfoundation -framerate 30"
#define CAMERA_PREFIX ""
#define FIRST_CAMERA "default"
#else
#define CAMERA_OPTIONS "-f v4l2"
#define CAMERA_PREFIX ""
#define FIRST_CAMERA "/dev/video0"
#endif

struct video {
    process *ffmpeg;
    bool ended, out_of_memory;
};

/* ---- What a file holds -----------------------------------------------------------------------*/

/* Reads `key`=A/B, A:B or A from ffprobe's report. B is 0 if it is not there. */
static double reported(const char *report, const char *key, long *below)
{
    const char *found = strstr(report, key);
    char *end = NULL;
    double value = found ? strtod(found + strlen(key), &end) : 0;
    if (below) *below = end && (*end == '/' || *end == ':') ? strtol(end + 1, NULL, 10) : 0;
    return value;
}

static frame_rate reported_rate(const char *report, const char *key)
{
    long seconds = 0;
    double frames = reported(report, key, &seconds);
    return frames > 0 && seconds > 0 ? (frame_rate){(int)frames, (int)seconds} : (frame_rate){0, 1};
}

/* The nominal rate is the tidy one, but a phone's or screen recorder's can be far from the truth.
 */
static frame_rate true_rate(const char *report)
{
    frame_rate nominal = reported_rate(report, "r_frame_rate=");
    double average = frame_rate_value(reported_rate(report, "avg_frame_rate="));
    bool agree = average == 0 || fabs(frame_rate_value(nominal) - average) < 0.02 * average;
    return agree ? nominal : (frame_rate){(int)ceil(fmin(average, 240) * 100), 100};
}

static video_facts read_report(const char *report)
{
    long pixel_height = 0;
    double pixel_width = reported(report, "sample_aspect_ratio=", &pixel_height);
    double stretch = pixel_width > 0 && pixel_height > 0 ? pixel_width / (double)pixel_height : 1;
    int width = (int)fmin(round(reported(report, "width=", NULL) * stretch), INT32_MAX);
    int height = (int)reported(report, "height=", NULL);
    bool on_its_side = lround(reported(report, "rotation=", NULL) / 90) % 2 != 0;
    /* The picture's own length comes first, if it is known; then the whole file's. */
    const char *unknown = strstr(report, "duration=N/A");
    double seconds = reported(report, "duration=", NULL);
    if (seconds == 0 && unknown) seconds = reported(unknown + 1, "duration=", NULL);
    return (video_facts){on_its_side ? height : width, on_its_side ? width : height,
                         true_rate(report), seconds};
}

bool video_probe(const char *path, video_facts *facts, am_error *error)
{
    SDL_RWops *file = kind_open(path, error);
    if (!file) return false;
    SDL_RWclose(file);

    ffmpeg_command command;
    ffmpeg_begin(&command, "ffprobe");
    ffmpeg_options(&command,
                   "-select_streams V:0 -of default=noprint_wrappers=1 -show_entries "
                   "stream=width,height,sample_aspect_ratio,r_frame_rate,avg_frame_rate,duration"
                   ":stream_side_data=rotation:format=duration");
    ffmpeg_input(&command, path);
    char report[1024];
    am_error cause;
    if (!ffmpeg_run(&command, report, sizeof report, &cause))
        return am_fail(error, "%s: cannot be played: %s", path, cause.message);
    *facts = read_report(report);
    if (facts->width <= 0 || facts->height <= 0 || facts->rate.frames <= 0)
        return am_fail(error, "%s: there is no moving picture in this file", path);
    if ((double)facts->width * facts->height > PICTURE_MAX_MEGAPIXELS * 1e6)
        return am_fail(error, "%s: its frames are over the limit of %d megapixels", path,
                       PICTURE_MAX_MEGAPIXELS);
    return true;
}

/* ---- Opening ---------------------------------------------------------------------------------*/

/* The command's filters must end with vflip, since a BMP is stored from the bottom up. */
static video *start(ffmpeg_command *command, am_error *error)
{
    ffmpeg_options(command, "-map 0:V:0 -pix_fmt bgra -c:v bmp -f image2pipe -");
    video *self = calloc(1, sizeof *self);
    if (!self) {
        complain_no_memory(error);
        return NULL;
    }
    self->ffmpeg = ffmpeg_start(command, PROCESS_READ, error);
    if (self->ffmpeg) return self;
    free(self);
    return NULL;
}

video *video_open_file(const char *path, const video_facts *facts, bool loop, am_error *error)
{
    ffmpeg_command command;
    ffmpeg_begin(&command, "ffmpeg");
    if (loop) ffmpeg_options(&command, "-stream_loop -1");
    ffmpeg_input(&command, path);
    ffmpeg_options(&command, "-vf fps=%d/%d,scale=%d:%d,vflip", facts->rate.frames,
                   facts->rate.seconds, facts->width, facts->height);
    return start(&command, error);
}

#ifdef FIRST_CAMERA
static bool find_camera(char device[PATH_SIZE], am_error *error)
{
    (void)error;
    snprintf(device, PATH_SIZE, FIRST_CAMERA);
    return true;
}
#else
/* DirectShow has no default; it lists devices as `  @ID [NAME] (video)`. */
static bool find_camera(char device[PATH_SIZE], am_error *error)
{
    ffmpeg_command command;
    ffmpeg_begin(&command, "ffmpeg");
    ffmpeg_options(&command, "-sources dshow");
    char list[8192];
    if (!ffmpeg_run(&command, list, sizeof list, error)) return false;
    char *end = strstr(list, "] (video"), *name = end;
    if (!end) return am_fail(error, "ffmpeg lists none");
    while (name > list && name[-1] != '[')
        name--;
    snprintf(device, PATH_SIZE, "%.*s", (int)(end - name), name);
    return true;
}
#endif

video *video_open_camera(const char *device, am_error *error)
{
    char first[PATH_SIZE];
    if (!*device && !find_camera(first, error)) return NULL;
    ffmpeg_command command;
    ffmpeg_begin(&command, "ffmpeg");
    ffmpeg_options(&command, "-fflags nobuffer " CAMERA_OPTIONS " -i");
    ffmpeg_argument(&command, CAMERA_PREFIX, *device ? device : first);
    /* In dim light a camera slows down; repeating its frames would look like stop and go. */
    ffmpeg_options(&command, "-vsync passthrough -vf scale='min(iw,1280)':-1,hflip,vflip");
    return start(&command, error);
}

/* ---- Reading ---------------------------------------------------------------------------------*/

static int header_number(const uint8_t *header, int offset)
{
    uint32_t number = 0;
    memcpy(&number, header + offset, sizeof number);
    return (int)SDL_SwapLE32(number);
}

static bool read_frame(video *self, am_image *frame)
{
    uint8_t header[BMP_HEADER_SIZE];
    if (process_read(self->ffmpeg, header, sizeof header) != sizeof header) return false;
    int width = header_number(header, BMP_WIDTH), height = header_number(header, BMP_HEIGHT);
    if (width < 1 || height < 1 || width > MAX_FRAME_SIDE || height > MAX_FRAME_SIDE) return false;
    self->out_of_memory = !am_image_allocate(frame, width, height);
    if (self->out_of_memory) return false;

    size_t row_size = width * sizeof(uint32_t), size = row_size * height;
    if (process_read(self->ffmpeg, frame->pixels, size) != size) return false;
    for (int y = height - 1; y > 0 && frame->stride != width; y--) /* spread the rows out */
        memmove(am_image_row(frame, y), frame->pixels + (size_t)y * width, row_size);
    pixels_premultiply(frame);
    return true;
}

bool video_read(video *self, am_image *frame)
{
    self->ended = self->ended || !read_frame(self, frame);
    return !self->ended;
}

void video_interrupt(video *self)
{
    process_kill(self->ffmpeg);
}

bool video_close(video *self, am_error *error)
{
    if (!self) return true;
    if (!self->ended) process_kill(self->ffmpeg);
    bool ok = process_finish(self->ffmpeg, self->ended ? error : NULL) || !self->ended;
    if (self->out_of_memory) ok = complain_no_memory(error);
    free(self);
    return ok;
}
