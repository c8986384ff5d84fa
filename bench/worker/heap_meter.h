/* The heap meter: a library preloaded above the allocator in untimed workers, which counts exactly. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HEAP_METER_SYMBOL "cranebench_heap_meter"

struct heap_gauge {
    _Atomic int64_t live;
    _Atomic int64_t peak;
};

enum { MOST_MAPPINGS = 4096 };

struct mapping {
    uintptr_t start;
    uintptr_t end;
};

struct heap_meter {
    bool on; /* blocks allocated while it is off are never counted */
    struct heap_gauge requested;
    struct heap_gauge held; /* by jemalloc's count */
    _Atomic int64_t allocations;
    int64_t limit;         /* on requested.live */
    void (*give_up)(void); /* called in place of an allocation that would pass the limit; does not return */
    volatile bool *slows_solve; /* set once there are so many allocations that counting takes real time */
    /* jemalloc's own running totals for the main thread, or NULL. */
    const volatile uint64_t *jemalloc_allocated;
    const volatile uint64_t *jemalloc_freed;
    void *malloc_beneath; /* the allocator's own */
    /* Anonymous memory that was mapped by anything but the allocator. */
    size_t mapping_count;
    struct mapping mappings[MOST_MAPPINGS];
    void (*before_unmapping)(void); /* or NULL */
};

/* What follows is for the meter's own files. */
#define EXPORTED __attribute__((visibility("default")))

extern EXPORTED struct heap_meter cranebench_heap_meter;
extern _Thread_local bool in_allocator __attribute__((tls_model("initial-exec")));
