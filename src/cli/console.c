#include "cli/console.h"

#ifdef _WIN32
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

/* A stream that was sent to a file or a pipe stays there. */
static bool is_lost(FILE *stream)
{
    return GetFileType((HANDLE)_get_osfhandle(_fileno(stream))) == FILE_TYPE_UNKNOWN;
}
#endif

void console_attach(void)
{
#ifdef _WIN32
    bool output_lost = is_lost(stdout), errors_lost = is_lost(stderr);
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) return;
    if (output_lost) freopen("CONOUT$", "w", stdout);
    if (errors_lost) freopen("CONOUT$", "w", stderr);
#endif
}
