#include "bench/worker/bundle.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Each block follows a cache line that holds its size, and is padded to a whole number of lines. */
enum { LINE_BYTES = 64 };

static size_t record_bytes(size_t block_bytes)
{
    return LINE_BYTES + (block_bytes + LINE_BYTES - 1) / LINE_BYTES * LINE_BYTES;
}

bool bundle_clear(int descriptor, struct error *error)
{
    return ftruncate(descriptor, 0) == 0 || refuse_system(error, "cannot empty a file in memory");
}

static bool write_at(int descriptor, const void *bytes, size_t count, off_t offset)
{
    for (size_t done = 0; done < count;) {
        const ssize_t written =
            pwrite(descriptor, (const char *)bytes + done, count - done, offset + (off_t)done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

bool bundle_add(int descriptor, const struct buffer *block, struct error *error)
{
    const off_t start = lseek(descriptor, 0, SEEK_END);
    return (start >= 0 && ftruncate(descriptor, start + (off_t)record_bytes(block->size)) == 0 &&
            write_at(descriptor, &block->size, sizeof block->size, start) &&
            write_at(descriptor, block->data, block->size, start + LINE_BYTES)) ||
           refuse_system(error, "cannot keep %zu bytes in memory", block->size);
}

bool bundle_map(struct bundle *bundle, int descriptor, struct error *error)
{
    bundle_unmap(bundle);
    struct stat file;
    if (fstat(descriptor, &file) != 0)
        return refuse_system(error, "cannot find a file in memory");
    if (file.st_size == 0)
        return true;
    /* Private, so that not even mprotect lets an implementation change what the others will see. */
    char *const mapping = mmap(NULL, (size_t)file.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (mapping == MAP_FAILED)
        return refuse_system(error, "cannot map %jd bytes", (intmax_t)file.st_size);
    bundle->mapping = mapping;
    bundle->bytes = (size_t)file.st_size;
    for (size_t offset = 0; offset < bundle->bytes && bundle->count < MOST_BLOCKS;) {
        struct buffer *const block = &bundle->blocks[bundle->count++];
        *block = (struct buffer){.data = mapping + offset + LINE_BYTES};
        memcpy(&block->size, mapping + offset, sizeof block->size);
        offset += record_bytes(block->size);
    }
    return true;
}

void bundle_unmap(struct bundle *bundle)
{
    if (bundle->mapping)
        munmap(bundle->mapping, bundle->bytes);
    bundle->mapping = NULL;
    bundle->bytes = 0;
    bundle->count = 0;
}

uint64_t block_digest(const struct buffer *block, uint64_t previous)
{
    return XXH3_64bits_withSeed(block->data ? block->data : "", block->data ? block->size : 0, previous);
}
