/* Made-up runs, whose times follow known laws. */
#pragma once

#include "tests/bench/support/samples.h"

enum made_up_kind { RACE_IN_PROCESS, RACE_ALLOCATORS, RACE_NOISE, RACE_PROCESSES, RACE_BENCHMARKS };

/* An implementation that takes fixed_ns + item_ns * size^exponent. */
struct made_up_law {
    const char *name;
    double fixed_ns;
    double item_ns;
    double exponent;
    double bytes_per_item;
    double score_per_item; /* 0 for no score */
    bool tuned;
};

struct made_up_sweep {
    enum made_up_kind kind;
    const char *problem;
    const char *variant;
    const char *workload;
    const size_t *sizes;            /* ends with 0 */
    const struct made_up_law *laws; /* ends with one that has no name; the first is the baseline */
};

/* A run with no races. The second implementation of each problem is its headline, against the first. */
struct run *made_up_run(const char *folder);
void made_up_free(struct run *run);

/* Adds a race for each size, and returns the first. Entries that would take over a second are skipped. An
 * allocator race has "system" take 1.5 times as long as "jemalloc". */
struct race *made_up_add(struct run *run, struct made_up_sweep sweep);

/* Takes an entry's time away. */
void made_up_fail(struct entry *entry, enum status status, const char *reason);

/* A container problem, timed by the operation. Of its dozen implementations the first five are
 * demonstrations, "groups" the fastest of all; "std-map" is the standard library, and "flat-map" 4 times as
 * fast. */
struct race *made_up_containers(struct run *run, const char *problem, const char *workload,
                                const size_t *sizes);

/* The note on the run's last problem. */
struct problem_note *made_up_problem(const struct run *run);

/* Nine problems in the shape of a default run: variants, scores, a crossover, libraries, allocator and noise
 * races. */
void made_up_default_run(struct run *run);

#define SIZES(...) ((const size_t[]){__VA_ARGS__, 0})
#define LAWS(...) ((const struct made_up_law[]){__VA_ARGS__, {0}})

/* Problem "sort" on one workload: "plain" takes 10 ns an item, and "linked" 40. */
struct race *made_up_pair(struct run *run, enum made_up_kind kind, const char *workload, const size_t *sizes);
