/* Pictures are known by their contents. Videos come in too many containers for that, so their
 * names are trusted and ffmpeg has the last word. */
#include "io/kind.h"

#include "io/file.h"
#include "io/picture_header.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static const char *const extensions[][16] = {
    [KIND_PRESET] = {".ini", ".txt"},
    [KIND_PICTURE] = {".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg"},
    [KIND_VIDEO] = {".mp4", ".m4v", ".mov", ".webm", ".mkv", ".avi", ".mpg", ".mpeg", ".ts", ".mts",
                    ".m2ts", ".wmv", ".flv", ".ogv", ".3gp"},
    [KIND_FONT] = {".ttf", ".otf", ".ttc"},
};

static const char *what_is_wrong(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return strerror(errno);
    if (S_ISDIR(status.st_mode)) return "this is a folder, not a file";
    if (!S_ISREG(status.st_mode)) return "this is not an ordinary file";
    return status.st_size == 0 ? "the file is empty" : NULL;
}

SDL_RWops *kind_open(const char *path, am_error *error)
{
    const char *wrong = what_is_wrong(path);
    SDL_RWops *file = wrong ? NULL : SDL_RWFromFile(path, "rb");
    if (!file) am_fail(error, "%s: %s", path, wrong ? wrong : strerror(errno));
    return file;
}

static bool kind_by_name(const char *path, file_kind *kind)
{
    for (*kind = 0; *kind < SDL_arraysize(extensions); ++*kind)
        for (const char *const *extension = extensions[*kind]; *extension; extension++)
            if (path_has_extension(path, *extension)) return true;
    return false;
}

bool kind_of_file(const char *path, file_kind *kind, am_error *error)
{
    SDL_RWops *file = kind_open(path, error);
    if (!file) return false;
    bool is_picture = picture_format_of(file) != PICTURE_UNKNOWN;
    SDL_RWclose(file);
    if (is_picture && !path_has_extension(path, ".ini")) {
        *kind = KIND_PICTURE;
        return true;
    }
    return kind_by_name(path, kind) ||
           am_fail(error, "%s: this is not a picture, a video, a font or a preset (.ini)", path);
}
