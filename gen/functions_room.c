#include "gen/functions_room.h"

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The second is a whole number of pages, whatever their size. */
enum { CACHE_LINE_BYTES = 64, FENCE_BYTES = 1 << 16 };

static size_t round_up(size_t bytes, size_t unit)
{
    return (bytes + unit - 1) / unit * unit;
}

/* Not by mmap, whose calls the heap meter notes. */
static void *map_unmetered(size_t bytes)
{
    const long start =
        syscall(SYS_mmap, NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0L);
    return start == -1 ? NULL : (void *)start; // NOLINT(performance-no-int-to-ptr)
}

/* Rooms are cut one after another from the newest block, each block being larger than all before it. */
struct block {
    _Alignas(CACHE_LINE_BYTES) struct block *older;
    size_t capacity;
    size_t used; /* these fields included */
};

static struct block *newest;
static size_t rooms_in_use;

void *room_take(size_t bytes)
{
    bytes = round_up(bytes, CACHE_LINE_BYTES);
    if (!newest || bytes > newest->capacity - newest->used) {
        const size_t capacity =
            round_up(sizeof *newest + bytes + (newest ? 2 * newest->capacity : 0), FENCE_BYTES);
        struct block *const block = map_unmetered(capacity);
        if (!block)
            return NULL;
        *block = (struct block){newest, capacity, sizeof *block};
        newest = block;
    }
    rooms_in_use++;
    newest->used += bytes;
    return (char *)newest + newest->used - bytes;
}

void room_give_back(void)
{
    if (--rooms_in_use > 0)
        return;
    newest->used = sizeof *newest;
    for (struct block *outgrown; (outgrown = newest->older);) {
        newest->older = outgrown->older;
        munmap(outgrown, outgrown->capacity);
    }
}

char *fenced_end(struct fenced *fenced, size_t bytes)
{
    if (fenced->end && bytes <= fenced->capacity)
        return fenced->end;
    if (fenced->end)
        munmap(fenced->end - fenced->capacity, fenced->capacity + FENCE_BYTES);
    fenced->capacity = round_up(bytes, FENCE_BYTES);
    char *const start = map_unmetered(fenced->capacity + FENCE_BYTES);
    const int failure = start ? mprotect(start + fenced->capacity, FENCE_BYTES, PROT_NONE) : -1;
    return fenced->end = failure ? NULL : start + fenced->capacity;
}
