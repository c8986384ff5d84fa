/* The part of the heap meter that notes what code maps for itself. */
#include "bench/worker/heap_meter.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

static struct heap_meter *const meter = &cranebench_heap_meter;
static atomic_flag locked = ATOMIC_FLAG_INIT;

static void lock(void)
{
    while (atomic_flag_test_and_set(&locked))
        syscall(SYS_sched_yield);
}

static void *remember(long start, size_t length, bool wanted)
{
    if (start != -1 && wanted) {
        lock();
        if (meter->mapping_count < MOST_MAPPINGS)
            meter->mappings[meter->mapping_count++] =
                (struct mapping){(uintptr_t)start, (uintptr_t)start + length};
        atomic_flag_clear(&locked);
    }
    return (void *)start; // NOLINT(performance-no-int-to-ptr)
}

/* Returns whether the range was among those noted. A hole in the middle of one stays noted. */
static bool forget(const void *block, size_t length)
{
    const uintptr_t start = (uintptr_t)block;
    bool found = false;
    lock();
    for (struct mapping *each = meter->mappings + meter->mapping_count;
         !in_allocator && each-- > meter->mappings;) {
        if (start >= each->end || start + length <= each->start)
            continue;
        if (!found && meter->before_unmapping)
            meter->before_unmapping();
        found = true;
        if (start <= each->start)
            each->start = start + length;
        else if (start + length >= each->end)
            each->end = start;
        if (each->start >= each->end)
            *each = meter->mappings[--meter->mapping_count];
    }
    atomic_flag_clear(&locked);
    return found;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
EXPORTED void *mmap(void *wish, size_t length, int access, int flags, int file, off_t offset)
{
    if (flags & MAP_FIXED)
        forget(wish, length);
    return remember(syscall(SYS_mmap, wish, length, access, flags, file, offset), length,
                    meter->malloc_beneath && !in_allocator && flags & MAP_ANONYMOUS);
}

EXPORTED __typeof__(mmap64) mmap64 __attribute__((alias("mmap")));

EXPORTED int munmap(void *block, size_t length)
{
    forget(block, length);
    return (int)syscall(SYS_munmap, block, length);
}

EXPORTED void *mremap(void *block, size_t old_length, size_t length, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    void *const wish = flags & MREMAP_FIXED ? va_arg(rest, void *) : NULL;
    va_end(rest);
    const bool noted = forget(block, old_length);
    return remember(syscall(SYS_mremap, block, old_length, length, flags, wish), length, noted);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
