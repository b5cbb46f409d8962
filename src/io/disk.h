/* Room on a disk. */
#ifndef AMALGAM_IO_DISK_H
#define AMALGAM_IO_DISK_H

#include <stdint.h>

/* Bytes that this user can still write in `folder`; UINT64_MAX if the system does not say. */
uint64_t disk_free_bytes(const char *folder);

#endif
