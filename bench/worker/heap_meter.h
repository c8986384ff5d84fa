/* The heap meter: a library preloaded above the allocator in untimed workers, which counts exactly. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define HEAP_METER_SYMBOL "cranebench_heap_meter"

struct heap_gauge {
    _Atomic int64_t live;
    _Atomic int64_t peak;
};

struct heap_meter {
    bool on; /* blocks allocated while it is off are never counted */
    struct heap_gauge requested;
    struct heap_gauge held;
    _Atomic int64_t allocations;
    int64_t limit;         /* on requested.live */
    void (*give_up)(void); /* called in place of an allocation that would pass the limit; does not return */
    volatile bool
        *busy; /* set once a solve has allocated so often that counting is a real part of its time */
    /* jemalloc's own running totals for the main thread, or NULL. */
    const volatile uint64_t *jemalloc_allocated;
    const volatile uint64_t *jemalloc_freed;
    void *malloc_beneath;
};
