/* One race: verify each entry on the first inputs, time them in rounds, and take the figures that need no
 * clock. */
#pragma once

#include "bench/analyse/pauses.h"
#include "bench/plan/pace.h"
#include "bench/race/inputs.h"
#include "bench/race/judge/judge.h"

/* What the smaller sizes of a series showed. All zeros at first, and kept from race to race. */
struct history {
    const struct planned_race *previous;
    struct trend *trends; /* for each entry */
    struct trend reference;
    double reference_at_least;
    bool has_longest; /* some entry has had a longest operation */
};

/* An entry's metrics in each round, and for a program the least time of each input that repeats. */
struct readings {
    double values[METRICS][MOST_ROUNDS];
    double plain_seconds[MOST_ROUNDS]; /* the mean over all of a round's inputs */
    double *least_seconds;
    size_t stint_count;
    struct stint *stints; /* the typical batches that it was timed on, in a round or not */
};

/* Set the first part, and leave the rest zero. It must not move while it is open. */
struct racing {
    struct environment *environment;
    struct planned_race *planned; /* its race is filled in */
    const struct problem_note *problem;
    struct allowance allowance;
    struct history *history;

    struct batch batch;
    struct supply supply;
    struct judge judge;
    struct seat *seats; /* one for each entry */
    struct readings *readings;
    struct bundle facts;
    size_t turns; /* batches drawn for timing */
    size_t shuffles;
    size_t least_inputs; /* for a sample, which is then not sliced; or 0 */
    double extra_spent;  /* seconds on rounds after the first look */
};

/* Afterwards the seats hold the evidence against the entries that failed. Close it even if this refuses. */
bool race_run(struct racing *racing, struct error *error);
void race_close(struct racing *racing);

/* Learns from a finished race which entries will be too slow for the next. race_run does this itself. */
void history_remember(struct arena *arena, struct history *history, const struct planned_race *planned,
                      const struct race *race);

/* The seat of the entry that this one is gated against, or NULL. */
struct seat *gate_partner(const struct racing *racing, const struct seat *seat);
