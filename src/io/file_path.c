/* Taking paths apart and putting them together. */
#include "io/file_system.h"
#include "io/span.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr(PATH_SEPARATORS, name[-1]))
        name--;
    return name;
}

const char *path_extension(const char *path)
{
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot > name ? dot : name + strlen(name);
}

bool path_has_extension(const char *path, const char *extension)
{
    return span_is(span_of(path_extension(path)), extension);
}

void path_stem(char *stem, size_t size, const char *path)
{
    span_copy(stem, size, (span){path_name(path), path_extension(path)});
}

void path_folder(char folder[PATH_SIZE], const char *path)
{
    span before = {path, path_name(path)};
    if (span_length(before) > 1) before.end--; /* the root keeps its separator */
    span_copy(folder, PATH_SIZE, span_length(before) ? before : span_of("."));
}

bool path_join(char path[PATH_SIZE], const char *folder, const char *name, am_error *error)
{
    if (system_is_absolute(name)) folder = "";
    const char *separator = *path_name(folder) ? "/" : "";
    if (snprintf(path, PATH_SIZE, "%s%s%s", folder, separator, name) < PATH_SIZE) return true;
    return am_fail(error, "%.200s: a path may have at most %d bytes", name, PATH_SIZE - 1);
}

bool path_absolute(char path[PATH_SIZE], const char *name, am_error *error)
{
    char working[PATH_SIZE] = "";
    if (!system_is_absolute(name) && !system_real_path(working, "."))
        return am_fail(error, "%s: cannot find the working folder: %s", name, strerror(errno));
    while (name[0] == '.' && name[1] == '/' && name[2] != '/')
        name += 2;
    return path_join(path, working, name, error);
}
