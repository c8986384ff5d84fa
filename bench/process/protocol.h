/* What the harness asks of a worker and what comes back. Both live in shared memory, so whatever a worker had
 * found out survives its crash.
 */
#pragma once

#include "bench/base/bundle.h"
#include "bench/model/metrics.h"
#include "gen/workload.h"

#include <limits.h>
#include <sched.h>

/* The environment variable that holds the descriptor of the mailbox's file. */
#define MAILBOX_VARIABLE "CRANEBENCH_MAILBOX"

enum { NAME_BYTES = 128 };

/* In place of a variant's index: solve each in turn. An input then has that many answers in a row. */
enum { ALL_VARIANTS = MOST_VARIANTS };

struct variant_range {
    unsigned first;
    unsigned count;
};

static inline struct variant_range variant_range(const struct problem *problem, unsigned variant)
{
    return variant == ALL_VARIANTS ? (struct variant_range){0, problem_variant_count(problem)}
                                   : (struct variant_range){variant, 1};
}

/* The heap meter can make a solve that does nothing but allocate up to this many times slower. */
enum { METER_SLOWDOWN = 6 };

/* Jobs read `inputs` and `extra`, and add to `out`. */
enum job_kind {
    JOB_START,    /* load the mailbox's library and prove the allocator */
    JOB_RETIRE,   /* end; the worker that is forked in its place answers */
    JOB_DESCRIBE, /* out: the registry */
    /* The subject is a workload. */
    JOB_GENERATE, /* out: `count` instances, from the index `first` */
    /* There is no subject. */
    JOB_READ,   /* inputs: a text; out: its instance */
    JOB_WRITE,  /* out: the text of each instance */
    JOB_FACTS,  /* out: a struct facts for each instance */
    JOB_CHECK,  /* extra: answers */
    JOB_FIND,   /* extra: a program's output for the input `first`; out: its answers */
    JOB_SHOW,   /* inputs: answers; out: the text of each */
    JOB_SHRINK, /* out: for up to `count` steps from `first`, its number and then a simpler input */
    /* The subject is an implementation, or without a name the reference. Out: answers, for `count` variants
     * from `variant`. */
    JOB_SOLVE,   /* untimed; takes memory figures where the heap meter is loaded */
    JOB_INSPECT, /* no answers */
    JOB_TIME,    /* times the inputs, `count` times over; extra: inputs to warm up on */
    JOB_KINDS,
};

struct facts {
    size_t size;
    uint64_t operations;
    bool in_judge_domain;
};

/* Which timer interrupts a JOB_TIME to see where its code is. worker/sampler.c describes them. */
enum sampling {
    SAMPLING_NONE,
    SAMPLING_QUICK,
    SAMPLING_SAFE,
    SAMPLING_SIMULATED, /* none: Valgrind counts */
};

/* Where the code was at one tick of the sampler. In a bundle it is cut off after the end of `file`. */
struct sighting {
    double ns;           /* the time that it stands for */
    bool waiting;        /* this is time spent asleep, and has no address */
    uint64_t address;    /* as the file has it, before it is loaded */
    char file[PATH_MAX]; /* empty for code that no file holds */
};

/* How a JOB_TIME goes about its calls. */
struct timing {
    size_t warm_up_calls;
    double call_seconds; /* a guess */
    size_t answer_bytes; /* room for each answer */
    size_t section;      /* calls to prepare, time and release together */
    bool forget;         /* the inputs have been solved before, so displace what the processor has learned */
    enum sampling sampling;
};

/* What a JOB_SOLVE checks besides the answer: nothing; the implementation's `examine`; that and leaks. */
enum scrutiny { SCRUTINY_NONE, SCRUTINY_EXAMINE, SCRUTINY_LEAKS };

struct job {
    enum job_kind kind;
    char problem[NAME_BYTES];
    char subject[NAME_BYTES];
    unsigned variant;
    struct bundle_name inputs;
    struct bundle_name extra;
    struct bundle_name out;
    struct bundle_name sightings;
    uint64_t first;
    size_t count;
    struct recipe recipe;
    uint64_t seed;
    uint64_t memory_limit; /* on requested bytes */
    cpu_set_t cores;       /* none for any */
    struct timing timing;
    enum scrutiny scrutiny;
    double tolerance;
};

enum job_result {
    JOB_DONE,
    JOB_REFUSED, /* the error says why: an answer is wrong, or a text cannot be read */
    JOB_DECLINED,
    JOB_OUT_OF_MEMORY,
    JOB_ANSWER_TOO_LARGE,
    JOB_IMPOSSIBLE, /* the fault is not that of the code under test */
};

/* Times and metrics are for one input. */
struct reply {
    enum job_result result;
    struct error error;
    double seconds; /* without the wait for a core, if it `knows_wait` */
    double wall_seconds;
    bool knows_wait;
    bool slept;
    double cost;          /* with `prepare` and `release` */
    double first_seconds; /* of a metered JOB_SOLVE: its first solve, without the wait for a core */
    double metrics[METRICS];
    size_t answer_bytes; /* the longest answer */
    bool parallel;       /* it started a thread, or has OpenMP loaded */
    uint64_t next_step;  /* of JOB_SHRINK; 0 after the last */
    /* Of JOB_FACTS: for the recipe's size, and for the first input. */
    double score_bound;
    double score_limit;
    char description[NAME_BYTES];
};

enum crash { CRASH_UNEXPLAINED, CRASH_BY_STACK, CRASH_BY_WRITING_INPUT };

/* Signs of life, which the keeper watches. */
struct pulse {
    volatile uint64_t beat;  /* counts the calls of a descriptor's functions */
    volatile size_t input;   /* the current one; a repeated batch counts on past its last */
    volatile bool metered;   /* this solve is slowed by the heap meter, which its time limit allows for */
    volatile bool warming;   /* the current input is one of `extra` */
    volatile bool examining; /* the reply's error says what a crash means */
    volatile enum crash crash;
    char hook[24]; /* the descriptor's function that is running */
};

struct mailbox {
    struct pulse pulse;
    /* Counts of jobs. Each side wakes the other through an event file. */
    _Atomic uint64_t asked;
    _Atomic uint64_t answered;
    int wakes_worker;
    int wakes_harness;
    struct job job;
    struct reply reply;
    char library[PATH_MAX]; /* empty for the built-ins */
};

static inline bool job_is_pending(const struct mailbox *mailbox)
{
    return mailbox->answered != mailbox->asked;
}
