/* Builds and starts ffmpeg's command lines. */
#include "io/ffmpeg.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_ARGUMENTS = 128 };

#if defined(_WIN32)
#define HOW_TO_INSTALL "winget install ffmpeg"
#elif defined(__APPLE__)
#define HOW_TO_INSTALL "brew install ffmpeg"
#else
#define HOW_TO_INSTALL "sudo apt install ffmpeg, or your system's equivalent"
#endif

void ffmpeg_begin(ffmpeg_command *command, const char *program)
{
    command->length = 0;
    command->overflowed = false;
    ffmpeg_options(command, "%s -v repeat+error", program);
}

void ffmpeg_argument(ffmpeg_command *command, const char *prefix, const char *text)
{
    size_t room = sizeof command->text - command->length;
    size_t size = (size_t)snprintf(command->text + command->length, room, "%s%s", prefix, text) + 1;
    if (size > room)
        command->overflowed = true;
    else
        command->length += size;
}

void ffmpeg_options(ffmpeg_command *command, const char *format, ...)
{
    char options[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(options, sizeof options, format, values);
    va_end(values);

    size_t start = command->length;
    ffmpeg_argument(command, "", options);
    for (size_t i = start; i < command->length; i++)
        if (command->text[i] == ' ') command->text[i] = '\0';
}

void ffmpeg_input(ffmpeg_command *command, const char *path)
{
    ffmpeg_options(command, "-protocol_whitelist file -i");
    ffmpeg_argument(command, "file:", path);
}

void ffmpeg_output(ffmpeg_command *command, const char *path)
{
    ffmpeg_options(command, "-y");
    ffmpeg_argument(command, "file:", path);
}

process *ffmpeg_start(const ffmpeg_command *command, process_pipe direction, am_error *error)
{
    const char *arguments[MAX_ARGUMENTS + 1] = {0};
    size_t next = 0;
    for (int i = 0; i < MAX_ARGUMENTS && next < command->length; i++) {
        arguments[i] = command->text + next;
        next += strlen(arguments[i]) + 1;
    }
    if (command->overflowed || next < command->length) {
        am_fail(error, "a name is too long to hand to ffmpeg");
        return NULL;
    }
    am_error cause;
    process *child = process_start(arguments, direction, &cause);
    if (!child)
        am_fail(error, "%s; video and the camera need ffmpeg: " HOW_TO_INSTALL, cause.message);
    return child;
}

bool ffmpeg_finish(process *child, am_error *error)
{
    /* A disk that fills at the very end may not show in the exit status. */
    am_error said;
    bool succeeded = process_finish(child, &said) &&
                     !strstr(said.message, "Error writing trailer") &&
                     !strstr(said.message, "Error closing file");
    return succeeded || am_fail(error, "%s", said.message);
}

bool ffmpeg_run(const ffmpeg_command *command, char *output, size_t size, am_error *error)
{
    process *child = ffmpeg_start(command, PROCESS_READ, error);
    if (!child) return false;
    output[process_read(child, output, size - 1)] = '\0';
    char rest[256];
    while (process_read(child, rest, sizeof rest) > 0)
        continue;
    return ffmpeg_finish(child, error);
}
