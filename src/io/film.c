/* Frames go down the pipe in IVF, the smallest container that ffmpeg knows: raw pixels with a time
 * on each, so a recording that drops frames still plays at true speed.
 *
 * A good GIF needs a palette chosen from all of its frames, and asked to do that in one go ffmpeg
 * keeps them all in memory. So they go to a lossless file first, and are coloured in at the end. */
#include "io/film.h"

#include "io/complaint.h"
#include "io/pixels.h"
#include "io/yuv.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { IVF_HEADER_SIZE = 32, IVF_FRAME_HEADER_SIZE = 12 };

typedef enum frame_layout { LAYOUT_BGR, LAYOUT_BGRA, LAYOUT_YUV420 } frame_layout;

struct film {
    film_def def;
    process *ffmpeg;
    void *packed; /* a frame as it is sent */
    char path[PATH_SIZE];
    char frames_path[PATH_SIZE], palette_path[PATH_SIZE]; /* a GIF's drafts; else empty */
};

const char *film_extension(film_format format)
{
    return (const char *[]){".mp4", ".gif", ".webm", ".mov"}[format];
}

/* ---- The command -----------------------------------------------------------------------------*/

static void add_timing(ffmpeg_command *command, const film_def *def)
{
    if (def->live)
        ffmpeg_options(command, "-vsync passthrough -enc_time_base %d:%d", def->rate.seconds,
                       def->rate.frames);
    else
        ffmpeg_options(command, "-r %d/%d", def->rate.frames, def->rate.seconds);
}

static void add_sound(ffmpeg_command *command, const film_def *def)
{
    static const char *const codecs[] = {
        [FILM_MP4] = "aac -b:a 192k", [FILM_WEBM] = "libopus", [FILM_MOV] = "pcm_s16le"};
    if (def->loop_sound) ffmpeg_options(command, "-stream_loop -1");
    ffmpeg_input(command, def->sound);
    /* Padded with silence, so that it is always the picture that ends the film. */
    ffmpeg_options(command, "-map 0:v -map 1:a:0? -map_chapters -1 -c:a %s -shortest -af apad%s",
                   codecs[def->format],
                   def->format == FILM_WEBM ? ",aformat=channel_layouts=7.1|5.1|stereo|mono" : "");
}

static frame_layout layout_of(const film_def *def)
{
    if (def->alpha && (def->format == FILM_WEBM || def->format == FILM_MOV)) return LAYOUT_BGRA;
    bool even = def->width % 2 == 0 && def->height % 2 == 0;
    return even && (def->format == FILM_MP4 || def->format == FILM_WEBM) ? LAYOUT_YUV420
                                                                         : LAYOUT_BGR;
}

/* Left to itself ffmpeg converts colours as for old television, and players assume otherwise. */
static void add_color(ffmpeg_command *command, frame_layout layout)
{
    ffmpeg_options(
        command, "-vf %ssetparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709",
        layout == LAYOUT_YUV420 ? "" : "scale=out_color_matrix=bt709:out_range=tv,");
    ffmpeg_options(command,
                   "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709");
}

static void add_encoding(ffmpeg_command *command, const film_def *def)
{
    frame_layout layout = layout_of(def);
    if (def->format == FILM_MP4) /* H.264 can have an odd side only with colour for every pixel */
        ffmpeg_options(command, "-c:v libx264 %s -pix_fmt %s -movflags +faststart -f mp4",
                       def->live ? "-preset ultrafast -crf 20" : "-preset veryfast -crf 17",
                       layout == LAYOUT_YUV420 ? "yuv420p" : "yuv444p");
    else if (def->format == FILM_WEBM)
        ffmpeg_options(command,
                       "-c:v libvpx-vp9 -crf 22 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1 "
                       "-pix_fmt %s -f webm",
                       layout == LAYOUT_BGRA ? "yuva420p" : "yuv420p");
    else
        ffmpeg_options(command,
                       "-c:v prores_ks -profile:v 4 -qscale:v 3 -vendor apl0 -pix_fmt %s -f mov",
                       layout == LAYOUT_BGRA ? "yuva444p10le" : "yuv444p10le");
    add_color(command, layout);
}

static void add_outputs(ffmpeg_command *command, const film *self)
{
    bool gif = self->def.format == FILM_GIF;
    if (self->def.sound && !gif) add_sound(command, &self->def);
    add_timing(command, &self->def);
    if (gif) {
        ffmpeg_options(command, "-c:v utvideo -pix_fmt gbrp -f nut");
        ffmpeg_output(command, self->frames_path);
        ffmpeg_options(command, "-vf scale=iw/2:ih/2:flags=neighbor,palettegen -c:v png -f nut");
        ffmpeg_output(command, self->palette_path);
    } else {
        add_encoding(command, &self->def);
        ffmpeg_output(command, self->path);
    }
}

static bool color_gif(const film *self, am_error *error)
{
    ffmpeg_command command;
    ffmpeg_begin(&command, "ffmpeg");
    ffmpeg_input(&command, self->frames_path);
    ffmpeg_input(&command, self->palette_path);
    /* An ordered dither stands still where the picture does, which keeps the file small. */
    ffmpeg_options(&command, "-lavfi paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle");
    add_timing(&command, &self->def);
    ffmpeg_options(&command, "-final_delay %.0f -f gif", 100 / frame_rate_value(self->def.rate));
    ffmpeg_output(&command, self->path);
    char nothing[1];
    return ffmpeg_run(&command, nothing, sizeof nothing, error);
}

/* ---- The stream ------------------------------------------------------------------------------*/

static uint8_t *put_number(uint8_t *out, uint64_t number, int size)
{
    for (int i = 0; i < size; i++)
        *out++ = (uint8_t)(number >> 8 * i);
    return out;
}

/* If this fails, so will the first frame. */
static void send_header(film *self)
{
    static const char tags[][5] = {
        [LAYOUT_BGR] = "BGR", [LAYOUT_BGRA] = "BGRA", [LAYOUT_YUV420] = "I420"};
    uint8_t header[IVF_HEADER_SIZE] = {'D', 'K', 'I', 'F', 0, 0, IVF_HEADER_SIZE, 0};
    memcpy(header + 8, tags[layout_of(&self->def)], 4);
    uint8_t *out = put_number(header + 12, self->def.width, 2);
    out = put_number(out, self->def.height, 2);
    out = put_number(out, self->def.rate.frames, 4);
    put_number(out, self->def.rate.seconds, 4);
    process_write(self->ffmpeg, header, sizeof header);
}

static size_t frame_size(const film_def *def)
{
    return layout_of(def) == LAYOUT_YUV420 ? yuv420_size(def->width, def->height)
                                           : sizeof(uint32_t) * def->width * def->height;
}

/* A GIF stores only the pixels that change, so those that barely do are left as they were. */
static void copy_changes(am_image *held, const am_image *frame)
{
    enum { UNSEEN_LEVELS = 2 };
    int width = frame->width;
    for (int y = 0; y < frame->height; y++) {
        const uint32_t *from = am_image_row(frame, y);
        uint32_t *to = am_image_row(held, y);
        for (int x = 0; x < width; x++)
            to[x] = pixels_distance(from[x], to[x]) > UNSEEN_LEVELS ? from[x] : to[x];
    }
}

static void pack(film *self, const am_image *frame)
{
    am_image packed = {self->packed, frame->width, frame->height, frame->width};
    switch (layout_of(&self->def)) {
    case LAYOUT_YUV420: yuv420_from_image(self->packed, frame); break;
    case LAYOUT_BGR:
        (self->def.format == FILM_GIF ? copy_changes : am_image_copy)(&packed, frame);
        break;
    case LAYOUT_BGRA:
        for (int y = 0; y < frame->height; y++)
            pixels_unpremultiply_row(am_image_row(&packed, y), am_image_row(frame, y),
                                     frame->width);
    }
}

bool film_add(film *self, const am_image *frame, int64_t index)
{
    pack(self, frame);
    size_t size = frame_size(&self->def);
    uint8_t header[IVF_FRAME_HEADER_SIZE];
    put_number(put_number(header, size, 4), (uint64_t)index, 8);
    return process_write(self->ffmpeg, header, sizeof header) &&
           process_write(self->ffmpeg, self->packed, size);
}

/* ---- Beginning and end -----------------------------------------------------------------------*/

static void discard(film *self)
{
    if (self->frames_path[0]) remove(self->frames_path);
    if (self->palette_path[0]) remove(self->palette_path);
    free(self->packed);
    free(self);
}

static bool create_draft(char draft[PATH_SIZE], const char *beside, am_error *error)
{
    bool created = file_create_draft(draft, beside, error);
    if (!created) draft[0] = '\0';
    return created;
}

static bool start(film *self, am_error *error)
{
    self->packed = calloc(1, frame_size(&self->def));
    if (!self->packed) return complain_no_memory(error);
    if (self->def.format == FILM_GIF && !(create_draft(self->frames_path, self->path, error) &&
                                          create_draft(self->palette_path, self->path, error)))
        return false;
    ffmpeg_command command;
    ffmpeg_begin(&command, "ffmpeg");
    ffmpeg_options(&command, "-probesize 32 -f ivf -c:v rawvideo -i pipe:");
    add_outputs(&command, self);
    self->ffmpeg = ffmpeg_start(&command, PROCESS_WRITE, error);
    if (!self->ffmpeg) return false;
    if (self->def.live) process_lower_priority(self->ffmpeg);
    send_header(self);
    return true;
}

film *film_start(const char *path, const film_def *def, am_error *error)
{
    film *self = calloc(1, sizeof *self);
    if (!self) {
        complain_no_memory(error);
        return NULL;
    }
    self->def = *def;
    snprintf(self->path, sizeof self->path, "%s", path);
    if (start(self, error)) return self;
    discard(self);
    return NULL;
}

uint64_t film_bytes_to_finish(const film *self)
{
    struct stat status; /* a GIF is smaller than its frames */
    return stat(self->frames_path, &status) == 0 ? (uint64_t)status.st_size : 0;
}

bool film_finish(film *self, am_error *error)
{
    bool ok = ffmpeg_finish(self->ffmpeg, error) &&
              (self->def.format != FILM_GIF || color_gif(self, error));
    discard(self);
    return ok;
}
