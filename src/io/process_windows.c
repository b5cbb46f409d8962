/* Processes on Windows, where a program gets one command line and splits it itself. */
#include "io/process_system.h"

#ifdef _WIN32

#include "io/complaint.h"
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

bool system_pipe(int ends[2])
{
    return _pipe(ends, PIPE_BYTES, _O_BINARY | _O_NOINHERIT) == 0;
}

/* Quotes an argument so that the C runtime reads it back: backslashes are doubled only where a
 * quote follows them. Writes at most twice its length and three bytes more. */
static char *append_quoted(char *out, const char *argument)
{
    *out++ = '"';
    for (size_t backslashes = 0;; argument++) {
        if (*argument == '"' || *argument == '\0') {
            size_t escapes = backslashes + (*argument == '"');
            memset(out, '\\', escapes);
            out += escapes;
        }
        if (*argument == '\0') break;
        backslashes = *argument == '\\' ? backslashes + 1 : 0;
        *out++ = *argument;
    }
    *out++ = '"';
    *out++ = ' ';
    return out;
}

static wchar_t *command_line(const char *const arguments[])
{
    size_t size = 1;
    for (int i = 0; arguments[i]; i++)
        size += 2 * strlen(arguments[i]) + 3;
    char *line = calloc(size, 1), *end = line;
    if (!line) return NULL;
    for (int i = 0; arguments[i]; i++)
        end = append_quoted(end, arguments[i]);
    wchar_t *wide = calloc(size, sizeof *wide);
    if (wide) MultiByteToWideChar(CP_UTF8, 0, line, -1, wide, (int)size);
    free(line);
    return wide;
}

static HANDLE inheritable(int descriptor)
{
    SECURITY_ATTRIBUTES inherit = {.nLength = sizeof inherit, .bInheritHandle = TRUE};
    if (descriptor < 0)
        return CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                           &inherit, OPEN_EXISTING, 0, NULL);
    HANDLE self = GetCurrentProcess(), copy = INVALID_HANDLE_VALUE;
    DuplicateHandle(self, (HANDLE)_get_osfhandle(descriptor), self, &copy, 0, TRUE,
                    DUPLICATE_SAME_ACCESS);
    return copy;
}

bool system_spawn(const char *const arguments[], const int streams[STREAM_COUNT],
                  system_child *child, am_error *error)
{
    wchar_t *line = command_line(arguments);
    if (!line) return complain_no_memory(error);
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = inheritable(streams[STREAM_IN]),
                            .hStdOutput = inheritable(streams[STREAM_OUT]),
                            .hStdError = inheritable(streams[STREAM_ERROR])};
    PROCESS_INFORMATION started = {0};
    BOOL ok =
        CreateProcessW(NULL, line, NULL, NULL, TRUE, CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP,
                       NULL, NULL, &startup, &started);
    DWORD failure = GetLastError();
    CloseHandle(startup.hStdInput);
    CloseHandle(startup.hStdOutput);
    CloseHandle(startup.hStdError);
    free(line);
    if (!ok) return am_fail(error, "cannot start %s (Windows error %lu)", arguments[0], failure);
    CloseHandle(started.hThread);
    *child = (system_child)started.hProcess;
    return true;
}

void system_lower_priority(system_child child)
{
    SetPriorityClass((HANDLE)child, BELOW_NORMAL_PRIORITY_CLASS);
}

void system_kill(system_child child)
{
    TerminateProcess((HANDLE)child, 1);
}

bool system_wait(system_child child)
{
    DWORD status = 1;
    WaitForSingleObject((HANDLE)child, INFINITE);
    GetExitCodeProcess((HANDLE)child, &status);
    CloseHandle((HANDLE)child);
    return status == 0;
}

#endif
