/* Writing a film through ffmpeg. These calls block; memory does not grow with the length. */
#ifndef AMALGAM_IO_FILM_H
#define AMALGAM_IO_FILM_H

#include "amalgam/image.h"
#include "io/ffmpeg.h"

typedef enum film_format { FILM_MP4, FILM_GIF, FILM_WEBM, FILM_MOV, FILM_FORMAT_COUNT } film_format;

/* A GIF times its frames in hundredths of a second, and players slow down any under two. */
enum { FILM_GIF_MAX_FPS = 50 };

const char *film_extension(film_format format); /* with its dot */

typedef struct film_def {
    film_format format;
    int width, height;
    frame_rate rate;
    bool alpha;        /* keep transparency where the format can; otherwise it lies over black */
    bool live;         /* encode quickly, in spare time; frames may be left out */
    const char *sound; /* a file whose sound, if it has any, plays along; or NULL */
    bool loop_sound;
} film_def;

typedef struct film film;

/* Writes straight to `path`. Errors give the cause alone, since `path` is usually a draft. */
film *film_start(const char *path, const film_def *def, am_error *error);

/* `frame` has the film's size. It shows from frame number `index` until the next one that is added.
 * False if ffmpeg has stopped; film_finish says why. */
bool film_add(film *self, const am_image *frame, int64_t index);

/* Bytes of disk that finishing will need, beyond what is written already. */
uint64_t film_bytes_to_finish(const film *self);

/* Completes the file and frees the film. */
bool film_finish(film *self, am_error *error);

#endif
