/* Memory for the worker's own buffers. It is mapped outside the allocator, so that the measured code finds
 * the heap as it would in a program of its own. */
#pragma once

#include <stddef.h>

/* A buffer's `reallocate`. Every page of a block has been touched. Nothing is given back before the process
 * ends. */
void *own_reallocate(void *data, size_t capacity);
