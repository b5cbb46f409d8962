#include "io/disk.h"

#ifdef _WIN32

#include <windows.h>

uint64_t disk_free_bytes(const char *folder)
{
    ULARGE_INTEGER bytes;
    return GetDiskFreeSpaceExA(folder, &bytes, NULL, NULL) ? bytes.QuadPart : UINT64_MAX;
}

#else

#include <stdbool.h>
#include <sys/statvfs.h>

uint64_t disk_free_bytes(const char *folder)
{
    struct statvfs disk;
    bool known = statvfs(folder, &disk) == 0 && disk.f_blocks > 0;
    return known ? (uint64_t)disk.f_bavail * disk.f_frsize : UINT64_MAX;
}

#endif
