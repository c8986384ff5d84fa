/* What the harness asks of a worker and what comes back. Both live in shared memory, so whatever a worker had
 * found out survives its crash.
 */
#pragma once

#include "gen/workload.h"

#include <limits.h>

enum { MOST_INSTANCES = 256, NAME_BYTES = 128 };

/* In place of a variant's index: solve each variant in turn. */
enum { ALL_VARIANTS = MOST_VARIANTS };

struct variant_range {
    unsigned first;
    unsigned last;
};

static inline struct variant_range variant_range(const struct problem *problem, unsigned variant)
{
    return variant == ALL_VARIANTS ? (struct variant_range){0, problem_variant_count(problem) - 1}
                                   : (struct variant_range){variant, variant};
}

/* The heap meter can make a solve that does nothing but allocate up to this many times slower. */
enum { METER_SLOWDOWN = 6 };

/* Where a worker finds its files. */
enum { MAILBOX_DESCRIPTOR = 3, POOL_DESCRIPTOR, ANSWERS_DESCRIPTOR };

enum job_kind {
    JOB_LOAD,     /* only load the code and prove the allocator */
    JOB_GENERATE, /* fill the pool */
    JOB_SOLVE,    /* untimed: answers, scores and memory */
    JOB_TIME,     /* one sample */
};

/* A problem, workload or implementation. */
struct code_name {
    char name[NAME_BYTES];
    char library[PATH_MAX]; /* the shared object that registers it; empty for a built-in */
};

struct job {
    enum job_kind kind;
    struct code_name problem;
    struct code_name subject;   /* the workload or implementation; no name means the problem's reference */
    char allocator[NAME_BYTES]; /* part of the file name of the library that must provide malloc; or empty */
    size_t count;               /* instances, from the start of the pool */
    unsigned variant;

    struct {
        struct recipe recipe;
        size_t sizes[MOST_INSTANCES];
        uint64_t seed;
        uint64_t first_index;
        bool only_judge_domain; /* leave out instances that are outside it */
    } generate;

    struct {
        double seconds;        /* start no further instance after this long */
        uint64_t memory_limit; /* on requested bytes; 0 if the heap meter is not loaded */
        bool keep_answers;
    } solve;

    struct {
        bool warm_up;
        size_t answer_bytes; /* room to make before the clock starts */
        size_t heap_bytes;   /* without a warm-up: heap to touch before the clock starts */
    } time;

    /* The right answers' digests, for the first `known` instances. */
    size_t known;
    uint64_t digests[MOST_INSTANCES];
};

enum job_result {
    JOB_UNFINISHED,
    JOB_DONE,
    JOB_WRONG,
    JOB_OUT_OF_MEMORY,
    JOB_ANSWER_TOO_LARGE,
    JOB_IMPOSSIBLE, /* the fault is not the implementation's */
};

/* For the first instance. */
struct heap_use {
    int64_t peak_bytes;
    int64_t allocations;
    int64_t held_bytes; /* 0 unless the allocator is jemalloc */
    int64_t prepared_bytes;
};

struct findings {
    size_t solved;  /* instances answered without fault; after a failure, the one that failed */
    double seconds; /* spent solving them */
    uint64_t digests[MOST_INSTANCES];
    uint64_t scores[MOST_INSTANCES];
    size_t answer_bytes; /* the longest answer */
    struct heap_use heap;
    /* A sample, each for one instance. */
    double time_ns;
    double cpu_ns;
    double page_faults;
    int64_t resident_bytes;
};

struct mailbox {
    struct job job;
    volatile uint64_t heartbeat; /* changes at least once a solve */
    volatile bool meter_is_busy; /* this solve is slowed by the heap meter, which its time limit allows for */
    enum job_result result;
    struct error error;
    struct findings findings;
};
