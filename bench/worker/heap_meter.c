/* Stands between the program and its allocator, and counts.
 *
 * `free` is not told a block's size, and a header in front of each block would change what the allocator
 * holds. So sizes are kept in shadow memory, a byte for every eight of the heap, which is as local as the
 * heap itself.
 */
#include "bench/worker/heap_meter.h"

#include <dlfcn.h>
#include <errno.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/single_threaded.h>
#include <unistd.h>

EXPORTED struct heap_meter cranebench_heap_meter;
static struct heap_meter *const meter = &cranebench_heap_meter;

_Thread_local bool in_allocator;

/* The allocator's own functions. */
static struct {
    void *(*malloc)(size_t);
    void *(*calloc)(size_t, size_t);
    void *(*realloc)(void *, size_t);
    int (*posix_memalign)(void **, size_t, size_t);
    void (*free)(void *);
} beneath;

/* Makes a call during which no mapping counts as the code's own, and gives its value. */
#define BENEATH(call)                                                                                        \
    ({                                                                                                       \
        in_allocator = true;                                                                                 \
        const __auto_type made_ = (call);                                                                    \
        in_allocator = false;                                                                                \
        made_;                                                                                               \
    })

#define FIND_BENEATH(name) (beneath.name = (__typeof__(beneath.name))dlsym(RTLD_NEXT, #name))

/* False only for an allocation that dlsym itself makes, and can do without. */
static bool find_allocator(void)
{
    static bool searched;
    if (!searched) {
        searched = true;
        meter->malloc_beneath = (void *)FIND_BENEATH(malloc);
        FIND_BENEATH(calloc);
        FIND_BENEATH(realloc);
        FIND_BENEATH(posix_memalign);
        FIND_BENEATH(free);
    }
    return beneath.free != NULL;
}

__attribute__((constructor)) static void start(void)
{
    find_allocator();
}

/* A cell holds 0 for a block that is not counted, a small size plus one, or LONG_SIZE with the size in the
 * following cells, which such a block also covers. */
enum { ADDRESS_BITS = 48, REGION_BITS = 28, CELL_BITS = 3, LONG_SIZE = 255 };

static uint8_t *shadow_cell(const void *block)
{
    static _Atomic(uint8_t *) regions[1UL << (ADDRESS_BITS - REGION_BITS)];
    const uintptr_t address = (uintptr_t)block & ((1UL << ADDRESS_BITS) - 1);
    _Atomic(uint8_t *) *const region = &regions[address >> REGION_BITS];
    if (!*region) {
        uint8_t *const cells =
            BENEATH(mmap(NULL, (1UL << (REGION_BITS - CELL_BITS)) + sizeof(size_t), PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
        if (cells == MAP_FAILED)
            meter->give_up();
        *region = cells;
    }
    return *region + ((address & ((1UL << REGION_BITS) - 1)) >> CELL_BITS);
}

enum { MANY_ALLOCATIONS = 1 << 18 };

/* Returns the sum. A locked addition costs more than most allocations do, so one thread goes without. */
static int64_t add(_Atomic int64_t *counter, int64_t change)
{
    if (!__libc_single_threaded)
        return atomic_fetch_add(counter, change) + change;
    const int64_t sum = atomic_load_explicit(counter, memory_order_relaxed) + change;
    atomic_store_explicit(counter, sum, memory_order_relaxed);
    return sum;
}

static void move_gauge(struct heap_gauge *gauge, int64_t change)
{
    const int64_t live = add(&gauge->live, change);
    if (live > gauge->peak)
        gauge->peak = live;
}

static int64_t jemalloc_total(void)
{
    return meter->jemalloc_allocated ? (int64_t)(*meter->jemalloc_allocated - *meter->jemalloc_freed) : 0;
}

/* Takes the block off the count. False if it was not on it. */
static bool forget(const void *block, size_t *size)
{
    if (!block || !meter->on)
        return false;
    uint8_t *const cell = shadow_cell(block);
    if (*cell == 0)
        return false;
    *size = *cell - 1U;
    if (*cell == LONG_SIZE) {
        memcpy(size, cell + 1, sizeof *size);
        memset(cell + 1, 0, sizeof *size);
    }
    *cell = 0;
    add(&meter->requested.live, -(int64_t)*size);
    return true;
}

static void remember(const void *block, size_t size)
{
    uint8_t *const cell = shadow_cell(block);
    *cell = size < LONG_SIZE - 1 ? (uint8_t)(size + 1) : LONG_SIZE;
    if (*cell == LONG_SIZE)
        memcpy(cell + 1, &size, sizeof size);
    move_gauge(&meter->requested, (int64_t)size);
}

/* Every allocation is `admit`, the allocator's own call, then `count` with what `admit` returned. */
static int64_t admit(size_t size)
{
    if (meter->on && size > (size_t)(meter->limit - meter->requested.live))
        meter->give_up();
    return jemalloc_total();
}

static void *count(void *block, size_t size, int64_t total_before)
{
    if (block && meter->on) {
        remember(block, size);
        move_gauge(&meter->held, jemalloc_total() - total_before);
        if (add(&meter->allocations, 1) == MANY_ALLOCATIONS)
            *meter->slows_solve = true;
    }
    return block;
}

static size_t product(size_t count, size_t size)
{
    size_t bytes = 0;
    return __builtin_mul_overflow(count, size, &bytes) ? SIZE_MAX : bytes;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
EXPORTED void *malloc(size_t size)
{
    const int64_t before = admit(size);
    return find_allocator() ? count(BENEATH(beneath.malloc(size)), size, before) : NULL;
}

EXPORTED void *calloc(size_t items, size_t size)
{
    const int64_t before = admit(product(items, size));
    return find_allocator() ? count(BENEATH(beneath.calloc(items, size)), items * size, before) : NULL;
}

EXPORTED void free(void *block)
{
    if (!block || !find_allocator())
        return;
    size_t size = 0;
    const bool counted = forget(block, &size);
    const int64_t before = jemalloc_total();
    (void)BENEATH((beneath.free(block), 0));
    if (counted)
        add(&meter->held.live, jemalloc_total() - before);
}

/* The old block is taken off first: a growing array is charged its new size, not both. */
EXPORTED void *realloc(void *block, size_t size)
{
    if (!find_allocator())
        return NULL;
    size_t old_size = 0;
    const bool counted = forget(block, &old_size);
    const int64_t before = admit(size);
    void *const moved = BENEATH(beneath.realloc(block, size));
    if (!moved && size > 0 && counted)
        remember(block, old_size);
    return count(moved, size, before);
}

EXPORTED int posix_memalign(void **block, size_t alignment, size_t size)
{
    const int64_t before = admit(size);
    const int failure = find_allocator() ? BENEATH(beneath.posix_memalign(block, alignment, size)) : ENOMEM;
    if (failure == 0)
        count(*block, size, before);
    return failure;
}

/* jemalloc and mimalloc have their own versions of what follows, which would go round the calls above. */

EXPORTED void *aligned_alloc(size_t alignment, size_t size)
{
    void *block = NULL;
    return posix_memalign(&block, alignment < sizeof block ? sizeof block : alignment, size) == 0 ? block
                                                                                                  : NULL;
}

EXPORTED void *memalign(size_t alignment, size_t size)
{
    return aligned_alloc(alignment, size);
}

EXPORTED void *valloc(size_t size)
{
    return aligned_alloc((size_t)sysconf(_SC_PAGESIZE), size);
}

EXPORTED void *pvalloc(size_t size)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    return aligned_alloc(page, product(size / page + (size % page > 0), page));
}

EXPORTED void *reallocarray(void *block, size_t items, size_t size)
{
    return realloc(block, product(items, size));
}

EXPORTED char *strndup(const char *string, size_t most)
{
    const size_t length = strnlen(string, most);
    char *const copy = calloc(length + 1, 1);
    return copy ? memcpy(copy, string, length) : NULL;
}

EXPORTED char *strdup(const char *string)
{
    return strndup(string, strlen(string));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

/* C++'s operators, by their mangled names. C cannot throw std::bad_alloc, so a failure ends the worker. */
static void *required(void *block)
{
    if (!block)
        (meter->give_up ? meter->give_up : abort)();
    return block;
}

__attribute__((used)) static void *new_block(size_t size)
{
    return required(malloc(size));
}

__attribute__((used)) static void *new_aligned_block(size_t size, size_t alignment)
{
    return required(aligned_alloc(alignment, size));
}

__attribute__((used)) static void delete_block(void *block)
{
    free(block);
}

/* Each comes for one object and for an array. Arguments after those that we use do no harm. */
#define OPERATOR(name, function, single, array, arguments)                                                   \
    EXPORTED __typeof__(function) name##_one __asm__(single arguments) __attribute__((alias(#function)));    \
    EXPORTED __typeof__(function) name##_array __asm__(array arguments) __attribute__((alias(#function)))
#define OPERATOR_NEW(name, function, arguments) OPERATOR(name, function, "_Znwm", "_Znam", arguments)
#define OPERATOR_DELETE(name, arguments) OPERATOR(name, delete_block, "_ZdlPv", "_ZdaPv", arguments)

OPERATOR_NEW(new_plain, new_block, "");
OPERATOR_NEW(new_nothrow, new_block, "RKSt9nothrow_t");
OPERATOR_NEW(new_aligned, new_aligned_block, "St11align_val_t");
OPERATOR_NEW(new_aligned_nothrow, new_aligned_block, "St11align_val_tRKSt9nothrow_t");
OPERATOR_DELETE(delete_plain, "");
OPERATOR_DELETE(delete_sized, "m");
OPERATOR_DELETE(delete_nothrow, "RKSt9nothrow_t");
OPERATOR_DELETE(delete_aligned, "St11align_val_t");
OPERATOR_DELETE(delete_sized_aligned, "mSt11align_val_t");
OPERATOR_DELETE(delete_aligned_nothrow, "St11align_val_tRKSt9nothrow_t");
