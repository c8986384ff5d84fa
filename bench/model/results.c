#include "bench/model/results.h"

#include "bench/model/schema.h"

const char *status_name(enum status status)
{
    static const char *const names[] = {
        [STATUS_OK] = "ok",
        [STATUS_UNCONFIRMED] = "unconfirmed",
        [STATUS_WRONG] = "wrong",
        [STATUS_CRASHED] = "crashed",
        [STATUS_TIMEOUT] = "timeout",
        [STATUS_OUT_OF_MEMORY] = "out-of-memory",
        [STATUS_DISPUTED] = "disputed",
        [STATUS_SKIPPED] = "skipped",
    };
    return names[status];
}

const char *race_kind_name(enum race_kind kind)
{
    static const char *const names[] = {
        [RACE_IN_PROCESS] = "in-process", [RACE_ALLOCATORS] = "allocators", [RACE_PROCESSES] = "processes",
        [RACE_NOISE] = "noise",           [RACE_BENCHMARKS] = "benchmarks",
    };
    return names[kind];
}

struct entry unmeasured_entry(const char *implementation, const char *allocator)
{
    struct entry entry = {0};
    field_clear(&entry_schema, &entry);
    entry.implementation = implementation;
    entry.allocator = allocator;
    return entry;
}
