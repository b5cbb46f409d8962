/* Memory for vector kernels. */
#ifndef AM_BASE_MEMORY_H
#define AM_BASE_MEMORY_H

#include <stddef.h>

/* Zeroed, and aligned to a cache line. NULL if memory runs out. */
void *am_allocate(size_t count, size_t size);
void am_free(void *memory); /* accepts NULL */

#endif
