/* The races of a run, in order. */
#pragma once

#include "bench/plan/lineup.h"

struct profile {
    const char *name;
    double timeout;            /* without --timeout */
    double solve_seconds;      /* an entry predicted to take longer for one solve is skipped */
    double run_seconds;        /* what the races are paced to fit in */
    double most_over_expected; /* a race may spend this many times its expected cost */
    double gate_seconds;       /* for a gate to look for rare costs; one race takes at most a quarter */
    unsigned steps;            /* sizes to a decade; 0 for the problem's quick sizes on its first workload */
    bool largest;              /* up to the problem's full size, not its default one */
    double why_seconds;        /* that `why` may spend on sampling */
};

const struct profile *find_profile(const char *name, struct error *error);

struct planned_race {
    struct race race; /* its labels, and its entries unmeasured */
    const struct lineup *lineup;
    const struct source *source;
    unsigned variant;
    bool named; /* the user chose this size or file, so every entry is tried */
};

struct plan {
    const struct profile *profile;
    size_t count;
    struct planned_race *races;
    double left_to_others; /* in a shard: the part of the profile's time that the other shards have, 0 to 1 */
};

struct allocator_choice {
    struct names chosen;    /* at least one */
    struct names installed; /* for the allocator race that a run of whole problems carries */
};

/* Whether the choices leave the problems whole, so that each also gets a control and a race between
 * allocators. */
bool races_whole_problems(const struct profile *profile, const struct choices *choices);

struct plan plan_make(struct arena *arena, const struct profile *profile, const struct lineups *lineups,
                      const struct choices *choices, const struct allocator_choice *allocators);

/* The lineup's baseline against itself, at the judge's size. */
struct planned_race plan_control_race(struct arena *arena, const struct lineup *lineup,
                                      const char *allocator);
