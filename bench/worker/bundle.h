/* A file in memory that holds a few blocks of bytes: a pool's instances, or their answers. */
#pragma once

#include "bench/worker/job.h"

enum { MOST_BLOCKS = MOST_INSTANCES * MOST_VARIANTS };

struct bundle {
    size_t count;
    struct buffer blocks[MOST_BLOCKS]; /* read-only views, each starting on a cache line */
    void *mapping;
    size_t bytes;
};

bool bundle_clear(int descriptor, struct error *error);
bool bundle_add(int descriptor, const struct buffer *block, struct error *error);

/* Maps the file read-only, in place of whatever `bundle` (all zeros at first) mapped before. */
bool bundle_map(struct bundle *bundle, int descriptor, struct error *error);
void bundle_unmap(struct bundle *bundle);

/* A hash of the block, chained to `previous` (0 at first). */
uint64_t block_digest(const struct buffer *block, uint64_t previous);
