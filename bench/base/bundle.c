/* The file starts with the offset at which its blocks end. Each block's size stands just before it. */
#include "bench/base/bundle.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CACHE_LINE_BYTES = 64, FIRST_BYTES = 1 << 16 };

static uint64_t last_serial; /* of names and editions alike */

/* Where the block starts that follows one that ends at `end`. */
static size_t start_after(size_t end)
{
    return (end + 2 * sizeof end + CACHE_LINE_BYTES - 1) / CACHE_LINE_BYTES * CACHE_LINE_BYTES;
}

static size_t *end_of(const struct bundle *bundle)
{
    return (size_t *)bundle->mapping;
}

/* Maps at least `bytes` if the file has that many; a writer lengthens it. The views move along. */
static bool map(struct bundle *bundle, size_t bytes, bool lengthen, struct error *error)
{
    struct stat file;
    if (bytes <= bundle->mapped)
        return true;
    if (fstat(bundle->descriptor, &file) != 0)
        return refuse_system(error, "cannot find a file in memory");
    const size_t length = lengthen && (size_t)file.st_size < bytes ? bytes + bytes / 2 : (size_t)file.st_size;
    if (length > (size_t)file.st_size && ftruncate(bundle->descriptor, (off_t)length) != 0)
        return refuse_system(error, "cannot keep %zu bytes in memory", bytes);
    char *const mapping = bundle->mapping
                              ? mremap(bundle->mapping, bundle->mapped, length, MREMAP_MAYMOVE)
                              : mmap(NULL, length, PROT_READ | (bundle->writable ? PROT_WRITE : 0),
                                     MAP_SHARED, bundle->descriptor, 0);
    if (mapping == MAP_FAILED)
        return refuse_system(error, "cannot map %zu bytes", length);
    struct buffer *const blocks = bundle->views.data;
    for (size_t index = 0; index < bundle->count; index++)
        blocks[index].data = mapping + ((uintptr_t)blocks[index].data - (uintptr_t)bundle->mapping);
    bundle->mapping = mapping;
    bundle->mapped = length;
    return true;
}

bool bundle_share(struct bundle *bundle, struct error *error)
{
    if (bundle->name.serial == 0) {
        bundle->descriptor = memfd_create("cranebench", MFD_CLOEXEC);
        if (bundle->descriptor < 0)
            return refuse_system(error, "cannot make a file in memory");
        bundle->name = (struct bundle_name){getpid(), bundle->descriptor, ++last_serial};
        bundle->writable = true;
    }
    return map(bundle, FIRST_BYTES, true, error);
}

bool bundle_attach(struct bundle *bundle, struct bundle_name name, bool writable, struct error *error)
{
    if (bundle->name.serial != name.serial) {
        bundle_close(bundle);
        if (name.serial == 0)
            return true;
        char path[64];
        snprintf(path, sizeof path, "/proc/%ld/fd/%d", (long)name.owner, name.descriptor);
        /* Opened for reading alone, so that not even mprotect lets code change what the others will see. */
        bundle->descriptor = open(path, (writable ? O_RDWR : O_RDONLY) | O_CLOEXEC);
        if (bundle->descriptor < 0)
            return refuse_system(error, "cannot open %s", path);
        bundle->name = name;
        bundle->writable = writable;
    }
    return name.serial == 0 || (map(bundle, FIRST_BYTES, false, error) && bundle_read(bundle, error));
}

static void forget_blocks(struct bundle *bundle)
{
    bundle->count = bundle->views.size = 0;
    bundle->edition = ++last_serial;
}

static bool note_block(struct bundle *bundle, size_t start, size_t size, struct error *error)
{
    const struct buffer view = {.data = bundle->mapping + start, .size = size};
    if (!buffer_append(&bundle->views, &view, sizeof view))
        return refuse_memory(error);
    bundle->blocks = bundle->views.data;
    bundle->count++;
    bundle->edition = ++last_serial;
    return true;
}

bool bundle_read(struct bundle *bundle, struct error *error)
{
    forget_blocks(bundle);
    const size_t end = bundle->mapping ? *end_of(bundle) : 0;
    if (end > 0 && !map(bundle, end + CACHE_LINE_BYTES, false, error))
        return false;
    /* A stray pointer in a user's code may have spoilt the file, which then seems to end early. */
    for (size_t start = start_after(0); start <= end && end <= bundle->mapped;) {
        const size_t size = ((const size_t *)(bundle->mapping + start))[-1];
        if (size > end - start)
            break;
        if (!note_block(bundle, start, size, error))
            return false;
        start = start_after(start + size);
    }
    return true;
}

void bundle_clear(struct bundle *bundle)
{
    forget_blocks(bundle);
    if (bundle->mapping)
        *end_of(bundle) = 0;
}

bool bundle_add(struct bundle *bundle, const void *bytes, size_t size, struct error *error)
{
    if (!bundle_share(bundle, error))
        return false;
    const size_t start = start_after(*end_of(bundle));
    if (!map(bundle, start + size + CACHE_LINE_BYTES, true, error))
        return false;
    if (size > 0 && bytes != bundle->mapping + start)
        memmove(bundle->mapping + start, bytes, size);
    ((size_t *)(bundle->mapping + start))[-1] = size;
    *end_of(bundle) = start + size;
    return note_block(bundle, start, size, error);
}

bool bundle_filter(struct bundle *bundle,
                   bool (*wanted)(void *context, size_t index, const struct buffer *block), void *context,
                   struct error *error)
{
    /* Blocks and their views only move down, so none is overwritten before its turn. */
    const size_t count = bundle->count;
    bundle_clear(bundle);
    for (size_t index = 0; index < count; index++) {
        const struct buffer block = bundle->blocks[index];
        if (wanted(context, index, &block) && !bundle_add(bundle, block.data, block.size, error))
            return false;
    }
    return true;
}

void bundle_close(struct bundle *bundle)
{
    if (bundle->mapping)
        munmap(bundle->mapping, bundle->mapped);
    /* The owner frees the memory at once, though others still have the file open. */
    if (bundle->name.owner == getpid())
        (void)!ftruncate(bundle->descriptor, 0);
    if (bundle->name.serial != 0)
        close(bundle->descriptor);
    buffer_free(&bundle->views);
    *bundle = (struct bundle){0};
}

bool same_blocks(const struct bundle *first, const struct bundle *second)
{
    bool same = first->count == second->count;
    for (size_t index = 0; same && index < first->count; index++)
        same = buffer_equal(&first->blocks[index], &second->blocks[index]);
    return same;
}
