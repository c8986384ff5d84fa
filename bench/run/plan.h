/* The races of a run, in order. */
#pragma once

#include "bench/run/lineup.h"

struct profile {
    const char *name;
    double solve_seconds; /* an entry predicted to take longer for one solve is skipped */
    double run_seconds;   /* what the races are paced to fit in */
    double extra_seconds; /* the most that one race may spend on rounds after its first look */
    unsigned steps;       /* sizes to a decade; 0 for the problem's quick sizes on its first workload */
    bool largest;         /* up to the problem's full size, not its default one */
};

const struct profile *find_profile(const char *name, struct error *error);

struct allocators {
    size_t count;
    const struct allocator *items[MOST_ALLOCATORS];
};

struct planned_race {
    enum race_kind kind;
    const struct lineup *lineup;
    unsigned variant;
    const struct listed_workload *workload; /* NULL for a file */
    size_t input;                           /* which --input, for a file */
    size_t size;
    bool named; /* the user chose this size or file, so every entry is tried */
    struct allocators allocators;
};

struct plan {
    const struct profile *profile;
    struct buffer races;              /* of struct planned_race */
    struct buffer inputs[MOST_NAMES]; /* the instance in each --input */
};

/* Reads each --input, and makes the session's allocator the first one asked for. */
bool plan_make(struct session *session, const struct lineups *lineups, struct plan *plan,
               struct error *error);
void plan_free(struct plan *plan);

static inline size_t plan_count(const struct plan *plan)
{
    return plan->races.size / sizeof(struct planned_race);
}

static inline const struct planned_race *plan_race(const struct plan *plan, size_t index)
{
    return (const struct planned_race *)plan->races.data + index;
}

/* For a file, its path as typed. */
static inline const char *planned_workload_name(const struct planned_race *race,
                                                const struct choices *choices)
{
    return race->workload ? race->workload->workload->name : choices->inputs.items[race->input];
}

/* The lineup's baseline against itself, at the judge's size. */
struct planned_race plan_noise_race(const struct session *session, const struct lineup *lineup);

/* The judge's size, or a small one for a problem that has no judge. */
size_t typical_size(const struct problem *problem);

/* For a problem that cannot tell, the instance's bytes. */
size_t instance_size(const struct problem *problem, const struct buffer *instance);
