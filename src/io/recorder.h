/* Films what a frame loop draws, without ever making it wait. Frames that the encoder has no time
 * for are left out, and the film still plays at true speed. Times are seconds since the start. */
#ifndef AMALGAM_IO_RECORDER_H
#define AMALGAM_IO_RECORDER_H

#include "io/film.h"

typedef struct recorder recorder;

typedef enum recording_end {
    RECORDING_SAVED,
    RECORDING_CUT_SHORT, /* saved, but stopped early to leave room on the disk */
    RECORDING_FAILED,
} recording_end;

/* It stops by itself when completing the file would leave fewer than `spare_bytes` on the disk. */
recorder *recorder_start(const char *path, const film_def *def, uint64_t spare_bytes,
                         am_error *error);

/* Copies `picture`, of any size, to be shown from this time on. */
void recorder_show(recorder *self, const am_image *picture, bool pixelated, double seconds);
void recorder_stop(recorder *self, double seconds);

/* False once it has been stopped, or has stopped by itself. */
bool recorder_is_filming(recorder *self);
/* True if recorder_finish would not wait. */
bool recorder_is_done(const recorder *self);
/* Waits for a recorder that has stopped to complete its file, and frees it. */
recording_end recorder_finish(recorder *self, am_error *error);

#endif
