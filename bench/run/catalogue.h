/* Everything that can be raced, built in or the user's, in order and under names that are unique. */
#pragma once

#include "bench/run/choices.h"
#include "bench/worker/job.h"

enum { MOST_PROBLEMS = 32, MOST_WORKLOADS = 32, MOST_IMPLEMENTATIONS = 64, MOST_ORIGINS = 32 };

/* One --with. Built-ins have none. */
struct origin {
    char label[NAME_BYTES]; /* NAME=, or else its first file's name */
    bool named;
    const char *as_typed;
    char library[PATH_MAX];
    char checked_library[PATH_MAX]; /* built with the sanitizers; empty if it was not */
};

struct listed_workload {
    const struct workload *workload;
    const struct origin *origin;
};

struct listed_implementation {
    const struct implementation *implementation;
    const struct origin *origin;
    char name[NAME_BYTES]; /* LABEL/name if the --with is named, or the plain name is taken */
};

struct listed_problem {
    const struct problem *problem;
    const struct origin *origin;
    size_t workload_count;
    size_t implementation_count;
    struct listed_workload workloads[MOST_WORKLOADS];
    struct listed_implementation
        implementations[MOST_IMPLEMENTATIONS]; /* the baseline first, the user's last */
};

struct catalogue {
    size_t origin_count;
    size_t problem_count;
    struct listed_problem problems[MOST_PROBLEMS];
    struct origin origins[MOST_ORIGINS];
};

/* Lists the built-ins and what the catalogue's origins hold. It must be all zeros but for those. */
bool catalogue_fill(struct catalogue *catalogue, struct error *error);

/* Each returns NULL when there is no such thing, and if `error` is not NULL says what there is. */
const struct listed_problem *find_problem(const struct catalogue *catalogue, const char *name,
                                          struct error *error);
const struct listed_workload *find_workload(const struct listed_problem *problem, const char *name,
                                            struct error *error);
/* By its name; or by its plain name or its origin's label, where only one has that. */
const struct listed_implementation *find_implementation(const struct listed_problem *problem,
                                                        const char *name, struct error *error);

/* Adds the index-th name to a message that ends in "choose from". */
void offer_choice(struct error *error, size_t index, const char *name);

/* A variant's index, or ALL_VARIANTS for a NULL name. */
bool find_variant(const struct problem *problem, const char *name, unsigned *variant, struct error *error);
/* Empty if the problem has no variants; "all" for ALL_VARIANTS. */
const char *variant_name(const struct problem *problem, unsigned variant);

/* NULL if the problem has no implementation. */
const struct listed_implementation *recommended_implementation(const struct listed_problem *problem);

/* What gives the right answer when one must be had at once: the recommended built-in for a large instance,
 * and otherwise NULL, for the reference. */
const struct listed_implementation *oracle_for(const struct listed_problem *problem,
                                               const struct buffer *instance);

/* Refuses a size past the problem's limit. */
bool check_size(const struct problem *problem, size_t size, struct error *error);

/* "move" and "moves", for problems that leave them out too. */
const char *problem_item(const struct problem *problem);
const char *problem_items(const struct problem *problem);

static inline const char *or_empty(const char *text)
{
    return text ? text : "";
}

static inline bool accepts_size(const struct implementation *implementation, size_t size)
{
    return implementation->max_size == 0 || size <= implementation->max_size;
}
