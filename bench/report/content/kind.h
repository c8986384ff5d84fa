/* How races are grouped into the parts of a report. */
#pragma once

#include "bench/analyse/compare.h"
#include "bench/base/text.h"

enum contest_kind { RACE_IN_PROCESS, RACE_ALLOCATORS, RACE_PROCESSES, RACE_NOISE, RACE_BENCHMARKS };

static inline enum contest_kind contest_kind_of(const struct race *race)
{
    if (race->control)
        return RACE_NOISE;
    if (same_text(race->kind, KIND_IN_PROCESS))
        return race_allocator(race) ? RACE_IN_PROCESS : RACE_ALLOCATORS;
    return same_text(race->kind, KIND_PROCESSES) ? RACE_PROCESSES : RACE_BENCHMARKS;
}

static inline const char *contest_kind_name(enum contest_kind kind)
{
    return (const char *const[]){KIND_IN_PROCESS, "allocators", KIND_PROCESSES, "noise",
                                 KIND_BENCHMARKS}[kind];
}
