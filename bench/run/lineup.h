/* Who takes part, on which problems and workloads: the choices, checked against the catalogue. */
#pragma once

#include "bench/run/attempt.h"

enum { MOST_CONTESTANTS = 96 };

struct contestant {
    struct entrant entrant;
    bool named;                /* by the user, and not there by default */
    const char *gated_against; /* another's name, or empty */
};

struct lineup {
    const struct listed_problem *problem;
    unsigned variant;     /* the one asked for, or ALL_VARIANTS */
    const char *baseline; /* a contestant's name */
    bool has_programs;
    size_t workload_count;
    const struct listed_workload *workloads[MOST_WORKLOADS];
    size_t count;
    struct contestant contestants[MOST_CONTESTANTS];
};

struct lineups {
    size_t count;
    struct lineup items[MOST_PROBLEMS];
};

/* Refuses a name that none of the chosen problems has. A problem that has none of the implementations,
 * workloads or variant named is left out. `verifying` adds the workloads that are never raced. */
bool lineups_choose(const struct catalogue *catalogue, const struct choices *choices, bool verifying,
                    struct lineups *lineups, struct error *error);

/* Refuses a KEY=VALUE that none of the workloads has, or whose value one of them does not take. */
bool check_settings(const struct listed_workload *const *workloads, size_t count,
                    const struct names *settings, struct error *error);

/* Sets the baseline and, with --max-slowdown, who is held against whom. */
bool lineups_set_baselines(struct lineups *lineups, const struct choices *choices, struct error *error);

/* Whether the contestant answers that variant, or with ALL_VARIANTS all of them at once. */
bool lineup_asks(const struct lineup *lineup, const struct contestant *contestant, unsigned variant);
