/* Regression gates. docs/gates.md has the rules. */
#pragma once

#include "bench/analyse/compare.h"
#include "bench/analyse/matching.h"
#include "bench/base/text.h"

/* From the best to the worst. A gate's outcome is the worst among its comparisons. */
enum gate_outcome {
    GATE_PASSED,
    GATE_UNCOMPARED, /* there is nothing to hold the entry against, which does not stop the gate */
    GATE_UNSURE,     /* the interval is too wide */
    GATE_MISSING,    /* something that should have been compared was not */
    GATE_FAILED,
};

/* The one rule. It fails when the ratio is surely past the limit. It passes when the estimate is within the
 * limit, and the ratio is surely under twice the limit, or 5 points past it if that is more. */
enum gate_outcome hold_to_limit(struct estimate ratio, double percent);

/* One entry, held against its partner on one metric. */
struct gate_check {
    struct placed_entry subject;
    const struct entry *partner; /* or NULL */
    enum gate_outcome outcome;
    const char *reason; /* why there is no ratio; NULL if there is one, with the next two */
    enum metric metric;
    struct estimate ratio;
    double percent; /* the limit, with any allowance for drift */
};

struct gate_result {
    struct gate gate;
    bool between_runs;
    struct shard shard;        /* unless all zeros, the outcome is that of one part alone */
    enum gate_outcome outcome; /* never GATE_UNCOMPARED */
    size_t count;
    struct gate_check *checks;
    struct names obstacles; /* to the whole gate, such as a run that was cut short */
    struct names warnings;
};

/* Holds each entry that has a `gated_against` to the header's limits. */
struct gate_result gate_within_run(struct arena *arena, const struct run *run);

/* Holds each entry of the new run against the same entry of the old one. Times get an allowance for drift. */
struct gate_result gate_between_runs(struct arena *arena, const struct run *old, const struct run *new,
                                     struct gate gate);

/* The entry that this one is gated against in its race, or NULL. */
const struct entry *gate_partner(const struct race *race, const struct entry *entry);
