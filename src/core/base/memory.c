/* Built on calloc rather than aligned_alloc, which Windows lacks and which does not zero. The byte
 * before the aligned block says how far back the real one starts. */
#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

enum { CACHE_LINE = 64 };

void *am_allocate(size_t count, size_t size)
{
    unsigned char *block = calloc(count + CACHE_LINE, size);
    if (!block) return NULL;
    unsigned char gap = CACHE_LINE - (uintptr_t)block % CACHE_LINE;
    block[gap - 1] = gap;
    return block + gap;
}

void am_free(void *memory)
{
    unsigned char *aligned = memory;
    if (aligned) free(aligned - aligned[-1]);
}
