/* Blocks of bytes, such as inputs, in a file in memory. The harness makes it, and workers attach to it.
 */
#pragma once

#include "impl/core/buffer.h"
#include "impl/core/error.h"

#include <sys/types.h>

/* How another process finds a bundle. All zeros is none. */
struct bundle_name {
    pid_t owner;
    int descriptor;
    uint64_t serial;
};

/* All zeros is an empty bundle, whose file is made when it is first needed. */
struct bundle {
    size_t count;
    const struct buffer *blocks; /* views, each starting on a cache line; good until the bundle changes */
    uint64_t edition;            /* differs whenever the blocks do, and from every other bundle's */

    struct bundle_name name;
    int descriptor;
    bool writable;
    char *mapping;
    size_t mapped;
    struct buffer views; /* what `blocks` points into */
};

/* Gives the bundle its file and name, unless it has them. */
bool bundle_share(struct bundle *bundle, struct error *error);
/* Makes `bundle` a view of another process's, and reads it. */
bool bundle_attach(struct bundle *bundle, struct bundle_name name, bool writable, struct error *error);
/* Takes in what another process has written. */
bool bundle_read(struct bundle *bundle, struct error *error);

void bundle_clear(struct bundle *bundle);
/* `bytes` must not lie in the bundle itself, which may move as it grows. */
bool bundle_add(struct bundle *bundle, const void *bytes, size_t size, struct error *error);
/* Keeps the blocks for which `wanted` is true; it is asked about each in order. */
bool bundle_filter(struct bundle *bundle,
                   bool (*wanted)(void *context, size_t index, const struct buffer *block), void *context,
                   struct error *error);
void bundle_close(struct bundle *bundle);

bool same_blocks(const struct bundle *first, const struct bundle *second);
