#include "bench/results/results.h"

const char *status_name(enum status status)
{
    static const char *const names[] = {
        [STATUS_OK] = "ok",           [STATUS_UNCONFIRMED] = "unconfirmed",
        [STATUS_WRONG] = "wrong",     [STATUS_CRASHED] = "crashed",
        [STATUS_TIMEOUT] = "timeout", [STATUS_OUT_OF_MEMORY] = "out-of-memory",
        [STATUS_SKIPPED] = "skipped",
    };
    return names[status];
}

const char *race_kind_name(enum race_kind kind)
{
    static const char *const names[] = {
        [RACE_IN_PROCESS] = "in-process",
        [RACE_ALLOCATORS] = "allocators",
        [RACE_PROCESSES] = "processes",
        [RACE_NOISE] = "noise",
    };
    return names[kind];
}

struct entry unmeasured_entry(const char *implementation, const char *allocator)
{
    return (struct entry){.implementation = implementation,
                          .allocator = allocator,
                          .reason = "",
                          .gated_against = "",
                          .cpu_ns = NOT_MEASURED,
                          .page_faults = NOT_MEASURED,
                          .peak_bytes = NOT_MEASURED,
                          .allocations = NOT_MEASURED,
                          .held_bytes = NOT_MEASURED,
                          .prepared_bytes = NOT_MEASURED,
                          .resident_bytes = NOT_MEASURED,
                          .score = NOT_MEASURED};
}
