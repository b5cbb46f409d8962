/* Files on Windows, then on everything else. */
#include "io/file_system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool system_create(const char *path)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    return descriptor >= 0 && close(descriptor) == 0;
}

#ifdef _WIN32

#include <windows.h>

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

bool system_describe(const char *path, file_facts *facts)
{
    errno = ENOENT;
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    BY_HANDLE_FILE_INFORMATION about = {0};
    bool on_disk = GetFileInformationByHandle(file, &about);
    CloseHandle(file);
    bool folder = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    FILETIME written = about.ftLastWriteTime;
    *facts = (file_facts){
        .device = about.dwVolumeSerialNumber,
        .index = join_halves(about.nFileIndexHigh, about.nFileIndexLow),
        .size = join_halves(about.nFileSizeHigh, about.nFileSizeLow),
        .written = join_halves(written.dwHighDateTime, written.dwLowDateTime),
        .folder = folder,
        .regular = on_disk && !folder,
        .permissions = 0666,
    };
    return true;
}

bool system_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

bool system_real_path(char real[PATH_SIZE], const char *path)
{
    return _fullpath(real, path, PATH_SIZE) != NULL;
}

bool system_make_folder(const char *path)
{
    return mkdir(path) == 0;
}

bool system_replace(const char *source, const char *target)
{
    errno = EACCES;
    return MoveFileExA(source, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

#else

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool system_describe(const char *path, file_facts *facts)
{
    struct stat about;
    if (stat(path, &about) != 0) return false;
    *facts = (file_facts){
        .device = about.st_dev,
        .index = about.st_ino,
        .size = about.st_size,
        .written = (uint64_t)about.st_mtim.tv_sec * 1000000000 + about.st_mtim.tv_nsec,
        .folder = S_ISDIR(about.st_mode),
        .regular = S_ISREG(about.st_mode),
        .permissions = about.st_mode & 0777,
    };
    return true;
}

bool system_is_absolute(const char *path)
{
    return path[0] == '/';
}

bool system_real_path(char real[PATH_SIZE], const char *path)
{
    return realpath(path, real) != NULL;
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool system_replace(const char *source, const char *target)
{
    int descriptor = open(source, O_WRONLY);
    if (descriptor < 0) return false;
    bool flushed = fsync(descriptor) == 0 || errno == EINVAL; /* some file systems cannot */
    close(descriptor);
    return flushed && rename(source, target) == 0;
}

#endif
