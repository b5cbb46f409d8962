/* Copying a picture without what a camera or an editor wrote beside its pixels: places, dates,
 * names and paths. A JPEG keeps its compressed data as it is, and anything else becomes a PNG. */
#include "io/complaint.h"
#include "io/file.h"
#include "io/kind.h"
#include "io/picture.h"
#include "io/picture_header.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MARK = 0xff, RESTART = 0xd0, END = 0xd9, JFIF = 0xe0, ADOBE = 0xee, COMMENT = 0xfe };

/* Of the segments that applications add, only two say how to decode the pixels. */
static bool is_metadata(int marker)
{
    return marker > JFIF && marker <= COMMENT && marker != ADOBE;
}

/* Writes an EXIF segment that gives the orientation and nothing else. Returns its size. */
static size_t write_orientation(uint8_t *out, int orientation)
{
    static const char segment[] = "\xff\xe1\0\x22"
                                  "Exif\0\0"
                                  "MM\0*\0\0\0\x08" /* a header */
                                  "\0\x01"
                                  "\x01\x12\0\x03\0\0\0\x01\0?\0\0" /* one entry */
                                  "\0\0\0\0";
    const size_t size = sizeof segment - 1;
    memcpy(out, segment, size);
    *(uint8_t *)memchr(out, '?', size) = (uint8_t)orientation;
    return size;
}

/* The length of the segment or stray byte at `at`. */
static size_t piece_length(const uint8_t *at, size_t left)
{
    if (left < 4 || at[0] != MARK || at[1] == MARK || at[1] == 0) return 1;
    return SDL_min(2 + (size_t)(at[2] << 8 | at[3]), left);
}

/* Phones append more pictures, and even films, after the first one's end. Returns the new size. */
static size_t clean_jpeg(uint8_t *out, const uint8_t *jpeg, size_t size, int orientation)
{
    size_t at = 2, written = 2;
    memcpy(out, jpeg, 2);
    if (orientation > 1) written += write_orientation(out + written, orientation);
    for (bool ended = false; at < size && !ended;) {
        size_t length = piece_length(jpeg + at, size - at);
        int marker = at + 1 < size && jpeg[at] == MARK ? jpeg[at + 1] : 0;
        ended = marker == END;
        if (ended || (marker >= RESTART && marker < END)) length = 2; /* these have no contents */
        if (!is_metadata(marker)) {
            memcpy(out + written, jpeg + at, length);
            written += length;
        }
        at += length;
    }
    return written;
}

static bool copy_jpeg(char copy[PATH_SIZE], const char *folder, const char *source, int orientation,
                      am_error *error)
{
    enum { ROOM_FOR_ORIENTATION = 64 };
    size_t size = 0;
    uint8_t *jpeg = (uint8_t *)file_read(source, FILE_MAX_COPY_BYTES, &size, error);
    if (!jpeg) return false;
    uint8_t *clean = malloc(size + ROOM_FOR_ORIENTATION);
    bool ok = clean ? file_write_once(copy, folder, source, clean,
                                      clean_jpeg(clean, jpeg, size, orientation), error)
                    : complain_no_memory(error);
    free(clean);
    free(jpeg);
    return ok;
}

static bool copy_as_png(char copy[PATH_SIZE], const char *folder, const char *source,
                        am_error *error)
{
    char stem[256], name[sizeof stem + 4], draft[PATH_SIZE];
    path_stem(stem, sizeof stem, source);
    snprintf(name, sizeof name, "%s.png", stem);
    if (!file_create_unique(draft, folder, ".amalgam-draft", ".png", error)) return false;

    am_image image = {0};
    bool ok = picture_load(source, &image, error) &&
              (picture_save_png(&image, draft, error) || complain_about(error, folder)) &&
              file_copy_into(copy, folder, name, draft, error);
    am_image_free(&image);
    remove(draft);
    return ok;
}

bool picture_copy_clean(char copy[PATH_SIZE], const char *folder, const char *source,
                        am_error *error)
{
    SDL_RWops *file = kind_open(source, error);
    if (!file) return false;
    picture_format format = picture_format_of(file);
    int orientation = picture_header_of(file, format).orientation;
    SDL_RWclose(file);

    if (format == PICTURE_UNKNOWN) return file_copy_into(copy, folder, source, source, error);
    if (format == PICTURE_JPEG) return copy_jpeg(copy, folder, source, orientation, error);
    return copy_as_png(copy, folder, source, error);
}
