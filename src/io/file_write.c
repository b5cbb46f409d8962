/* Writing files without harming the ones that are there. */
#include "io/file_system.h"
#include "io/span.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    STEM_SIZE =
        121, /* leaves room for a number and an extension in a name, and in a preset's line */

};

static bool cannot_write(const char *path, am_error *error)
{
    return am_fail(error, "%s: cannot write it: %s", path, strerror(errno));
}

bool file_make_folder(const char *folder, am_error *error)
{
    if (file_exists(folder)) return true;
    char parent[PATH_SIZE];
    path_folder(parent, folder);
    if (strlen(parent) < strlen(folder) && !file_make_folder(parent, error)) return false;
    if (system_make_folder(folder) || errno == EEXIST) return true;
    return am_fail(error, "%s: cannot make this folder: %s", folder, strerror(errno));
}

static bool numbered_path(char path[PATH_SIZE], const char *folder, const char *stem, int number,
                          const char *extension, am_error *error)
{
    char short_stem[STEM_SIZE], suffix[16] = "", name[PATH_SIZE];
    span_copy(short_stem, sizeof short_stem, span_of(stem));
    if (number > 1) snprintf(suffix, sizeof suffix, "-%d", number);
    snprintf(name, sizeof name, "%s%s%s", short_stem, suffix, extension);
    return path_join(path, folder, name, error);
}

/* A failure is reported under the name `shown`, if there is one. */
static bool claim_name(char path[PATH_SIZE], const char *folder, const char *stem,
                       const char *extension, const char *shown, am_error *error)
{
    for (int number = 1; numbered_path(path, folder, stem, number, extension, error); number++) {
        if (system_create(path)) return true;
        if (errno != EEXIST) return cannot_write(shown ? shown : path, error);
    }
    return false;
}

bool file_create_unique(char path[PATH_SIZE], const char *folder, const char *stem,
                        const char *extension, am_error *error)
{
    return file_make_folder(folder, error) &&
           claim_name(path, folder, stem, extension, NULL, error);
}

/* Where a link leads, since that is the file to replace; or else `target` itself. */
static const char *followed(char real[PATH_SIZE], const char *target)
{
    return system_real_path(real, target) ? real : target;
}

bool file_create_draft(char draft[PATH_SIZE], const char *target, am_error *error)
{
    file_facts facts;
    bool replacing = system_describe(target, &facts);
    if (replacing && !facts.regular)
        return am_fail(error, "%s: is a folder or a device, not a file", target);
    if (replacing && !file_is_writable(target)) return cannot_write(target, error);

    char real[PATH_SIZE], folder[PATH_SIZE];
    path_folder(folder, followed(real, target));
    if (!claim_name(draft, folder, ".amalgam-draft", path_extension(target), target, error))
        return false;
    if (replacing) chmod(draft, facts.permissions | S_IWUSR); /* some file systems have none */
    return true;
}

bool file_commit(const char *draft, const char *target, am_error *error)
{
    char real[PATH_SIZE];
    if (system_replace(draft, followed(real, target))) return true;
    cannot_write(target, error);
    remove(draft);
    return false;
}

static bool fill(const char *path, const void *bytes, size_t size)
{
    FILE *stream = fopen(path, "wb");
    if (!stream) return false;
    bool written = fwrite(bytes, 1, size, stream) == size;
    return fclose(stream) == 0 && written;
}

bool file_write(const char *path, const void *bytes, size_t size, am_error *error)
{
    char draft[PATH_SIZE];
    if (!file_create_draft(draft, path, error)) return false;
    if (fill(draft, bytes, size)) return file_commit(draft, path, error);
    cannot_write(path, error);
    remove(draft);
    return false;
}

bool file_write_new(char path[PATH_SIZE], const char *folder, const char *stem,
                    const char *extension, const void *bytes, size_t size, am_error *error)
{
    if (!file_create_unique(path, folder, stem, extension, error)) return false;
    if (file_write(path, bytes, size, error)) return true;
    remove(path);
    return false;
}

static bool file_holds(const char *path, const void *bytes, size_t size)
{
    size_t found_size;
    char *found = file_read(path, size, &found_size, NULL);
    bool same = found && found_size == size && memcmp(found, bytes, size) == 0;
    free(found);
    return same;
}

bool file_write_once(char path[PATH_SIZE], const char *folder, const char *name, const void *bytes,
                     size_t size, am_error *error)
{
    char stem[STEM_SIZE];
    path_stem(stem, sizeof stem, name);
    const char *extension = path_extension(name);
    for (int number = 1; numbered_path(path, folder, stem, number, extension, error); number++) {
        if (!file_exists(path))
            return file_write_new(path, folder, stem, extension, bytes, size, error);
        if (file_holds(path, bytes, size)) return true;
    }
    return false;
}

bool file_copy_into(char copy[PATH_SIZE], const char *folder, const char *name, const char *source,
                    am_error *error)
{
    size_t size;
    char *bytes = file_read(source, FILE_MAX_COPY_BYTES, &size, error);
    bool ok = bytes && file_write_once(copy, folder, name, bytes, size, error);
    free(bytes);
    return ok;
}
