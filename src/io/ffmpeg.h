/* Running ffmpeg and ffprobe, which are optional and found on PATH.
 *
 * A file's name goes through ffmpeg_input or ffmpeg_output, which mark it as a plain file: it is
 * never taken for an option or a protocol, and a playlist inside it cannot reach the network. */
#ifndef AMALGAM_IO_FFMPEG_H
#define AMALGAM_IO_FFMPEG_H

#include "io/file.h"
#include "io/process.h"

/* Frames a second, exactly: film for television has 30000 / 1001. */
typedef struct frame_rate {
    int frames, seconds;
} frame_rate;

static inline double frame_rate_value(frame_rate rate)
{
    return (double)rate.frames / rate.seconds;
}

typedef struct ffmpeg_command {
    char text[4 * PATH_SIZE]; /* the arguments, each with its terminator */
    size_t length;
    bool overflowed;
} ffmpeg_command;

/* `program` is "ffmpeg" or "ffprobe". It will speak only of errors. */
void ffmpeg_begin(ffmpeg_command *command, const char *program);

/* Our own options, split at spaces. Never for the user's text. */
void ffmpeg_options(ffmpeg_command *command, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* One argument, whatever it holds. */
void ffmpeg_argument(ffmpeg_command *command, const char *prefix, const char *text);
void ffmpeg_input(ffmpeg_command *command, const char *path);
void ffmpeg_output(ffmpeg_command *command, const char *path);

/* If ffmpeg is missing, the error says how to get it. */
process *ffmpeg_start(const ffmpeg_command *command, process_pipe direction, am_error *error);
/* As process_finish. */
bool ffmpeg_finish(process *child, am_error *error);
/* Runs to the end, and keeps as much of the output as fits, terminated. */
bool ffmpeg_run(const ffmpeg_command *command, char *output, size_t size, am_error *error);

#endif
