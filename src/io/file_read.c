/* Asking about files, and reading them whole. */
#include "io/file_system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool file_exists(const char *path)
{
    file_facts facts;
    return system_describe(path, &facts);
}

bool file_is_writable(const char *path)
{
    return access(path, W_OK) == 0;
}

bool file_same(const char *a, const char *b)
{
    file_facts first, second;
    return system_describe(a, &first) && system_describe(b, &second) &&
           first.device == second.device && first.index == second.index;
}

uint64_t file_stamp(const char *path)
{
    file_facts facts;
    if (!system_describe(path, &facts)) return 0;
    const uint64_t odd = 0x9e3779b97f4a7c15; /* spreads each fact over all the bits */
    uint64_t stamp = ((facts.index * odd + facts.size) * odd + facts.written) * odd;
    return stamp ? stamp : 1;
}

static bool refuse_size(const char *path, size_t limit, am_error *error)
{
    int kib = (int)(limit / 1024);
    return am_fail(error, "%s: too large; the limit is %d %s", path, kib < 1024 ? kib : kib / 1024,
                   kib < 1024 ? "KiB" : "MiB");
}

/* A pipe does not know its size, so the buffer grows until the end or the limit is met. */
static bool read_stream(FILE *stream, size_t limit, char **bytes, size_t *size)
{
    *size = 0;
    for (size_t room = 4096; *size <= limit; room *= 2) {
        if (room > limit) room = limit + 1;
        char *grown = realloc(*bytes, room + 1);
        if (!grown) return false;
        *bytes = grown;
        *size += fread(grown + *size, 1, room - *size, stream);
        grown[*size] = '\0';
        if (*size < room) break;
    }
    return !ferror(stream);
}

char *file_read(const char *path, size_t limit, size_t *size, am_error *error)
{
    file_facts facts;
    if (system_describe(path, &facts) && !facts.folder && facts.size > limit) {
        refuse_size(path, limit, error);
        return NULL;
    }
    char *bytes = NULL;
    FILE *stream = fopen(path, "rb");
    bool ok = stream && read_stream(stream, limit, &bytes, size);
    if (!ok) am_fail(error, "%s: cannot read it: %s", path, strerror(errno));
    if (stream) fclose(stream);
    if (ok && *size > limit) ok = refuse_size(path, limit, error);
    if (ok) return bytes;
    free(bytes);
    return NULL;
}
