/* Built on calloc rather than aligned_alloc, which Windows lacks and which does not zero. The byte
 * before the aligned block says how far back the real one starts. */
#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

enum { CACHE_LINE = 64 };

/* A pass over a large picture in tiles meets a new small page on every row. This is only a hint. */
static void ask_for_huge_pages(unsigned char *block, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    const size_t huge_page = 2 << 20, skipped = -(uintptr_t)block % huge_page;
    if (bytes >= skipped + huge_page)
        madvise(block + skipped, (bytes - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
#else
    (void)block, (void)bytes;
#endif
}

void *am_allocate(size_t count, size_t size)
{
    unsigned char *block = calloc(count + CACHE_LINE, size);
    if (!block) return NULL;
    ask_for_huge_pages(block, count * size);
    unsigned char gap = CACHE_LINE - (uintptr_t)block % CACHE_LINE;
    block[gap - 1] = gap;
    return block + gap;
}

void am_free(void *memory)
{
    unsigned char *aligned = memory;
    if (aligned) free(aligned - aligned[-1]);
}
