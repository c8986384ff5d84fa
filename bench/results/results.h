/* A run as it is stored: a header, then races with their raw samples. docs/format.md describes the file.
 *
 * No string is NULL (one that does not apply is empty), and none is owned by the struct that points to it.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_ROUNDS = 128 };

/* For a figure that was not measured or does not apply. Real figures are never negative. */
enum { NOT_MEASURED = -1 };

enum status {
    STATUS_OK,
    STATUS_UNCONFIRMED,
    STATUS_WRONG,
    STATUS_CRASHED,
    STATUS_TIMEOUT,
    STATUS_OUT_OF_MEMORY,
    STATUS_SKIPPED,
};

/* "ok", "out-of-memory", ... */
const char *status_name(enum status status);

static inline bool status_is_timed(enum status status)
{
    return status == STATUS_OK || status == STATUS_UNCONFIRMED;
}

/* One implementation under one allocator in one race. */
struct entry {
    const char *implementation; /* "list"; "new/table" from `--with new=`; "list#2" when named twice */
    const char *allocator; /* "jemalloc", "system", "mimalloc" or "sanitizer"; empty for a whole process */
    enum status status;
    const char *reason; /* why it is not ok; one line */
    /* The implementation that --max-slowdown holds this one against, under the same allocator; or empty. */
    const char *gated_against;
    size_t instances; /* it was timed on the pool's first this many */

    /* Round i is the same round for every entry that has more than i samples. None unless status_is_timed. */
    size_t samples;
    double time_ns[MOST_ROUNDS]; /* the mean for one instance; finite and above zero */

    /* Each for one instance, or NOT_MEASURED. */
    double cpu_ns;
    double page_faults;
    int64_t peak_bytes;     /* most heap bytes requested and live at once */
    int64_t allocations;    /* calls that allocate */
    int64_t held_bytes;     /* the peak by jemalloc's own count, with its rounding */
    int64_t prepared_bytes; /* heap bytes that `prepare` left live; not part of peak_bytes */
    int64_t resident_bytes; /* a whole process's peak resident size */
    double score;           /* the mean over the race's `scored_instances` */
};

/* An `ok` entry with no samples and no figures yet. */
struct entry unmeasured_entry(const char *implementation, const char *allocator);

enum race_kind {
    RACE_IN_PROCESS, /* the usual kind: every entry under one allocator */
    RACE_ALLOCATORS, /* every implementation under several allocators, each as it ships */
    RACE_PROCESSES,  /* whole processes, start-up and reading included */
    RACE_NOISE,      /* an implementation against itself; kept out of the tables */
};

/* "in-process", "allocators", "processes" or "noise". */
const char *race_kind_name(enum race_kind kind);

struct race {
    size_t index; /* its place in the plan, from 0 */
    enum race_kind kind;
    const char *problem;
    const char *variant;  /* empty if the problem has none; "all" if each process answers every variant */
    const char *workload; /* for --input, the path as typed */
    bool from_file;
    size_t size;
    size_t pool_size;
    const char *input_hash; /* of the whole pool */
    const char *baseline;   /* the implementation asked for; it may be absent or have no time */
    size_t scored_instances;
    double score_bound; /* or NOT_MEASURED */
    double score_limit; /* or NOT_MEASURED */
    double seconds;     /* the wall time that the race took */
    size_t entry_count;
    struct entry *entries;
};

/* Descriptions are stored too, so that a report needs nothing but the file. */
struct implementation_note {
    const char *name; /* as in an entry */
    const char *idea;
    const char *cost;
    size_t table_bytes;
    /* Its place among all of the problem's implementations, raced or not: it keeps its colour across runs. */
    size_t place;
    bool tuned;
    bool prepares;
    bool built_in;
};

struct workload_note {
    const char *name;
    const char *shape;
    const char *exposes;
};

struct headline_note {
    const char *challenger;
    const char *against;
};

struct problem_note {
    const char *name;
    const char *title;
    const char *summary;
    const char *item;  /* "move" */
    const char *items; /* "moves" */
    const char *score; /* empty if it has none */
    size_t judge_size; /* 0 if it has none */
    size_t headline_count;
    struct headline_note *headlines;
    size_t workload_count;
    struct workload_note *workloads;
    size_t implementation_count;
    struct implementation_note *implementations;
};

struct machine {
    const char *processor;
    size_t cores;
    uint64_t memory_bytes;
    const char *system;   /* distribution, kernel and architecture */
    const char *isa;      /* the vector level in use */
    double load;          /* the one-minute load average at the start, or NOT_MEASURED */
    const char *governor; /* empty where the system does not tell */
    const char *power;    /* "battery", "mains" or empty */
};

struct build {
    const char *version;
    const char *commit;
    const char *compiler;
    const char *flags;
    const char *user_builds;        /* the commands that compiled each --with, a line each */
    const char *allocator_settings; /* MALLOC_CONF outside allocator races */
    const char *hash;               /* of the programs and the user's code */
};

struct run_header {
    const char *started; /* ISO 8601, UTC */
    const char *command; /* a shell command that repeats the run */
    const char *profile;
    uint64_t seed;
    struct machine machine;
    struct build build;
    /* The plan: `run`'s arguments without --out and --resume, and what they came to. */
    size_t argument_count;
    const char **arguments;
    const char *plan_hash;
    size_t planned_races; /* a run with fewer races was cut short */
    double max_slowdown;  /* in percent, or NOT_MEASURED */
    size_t warning_count;
    const char **warnings; /* about the conditions of the run, a sentence each */
    size_t problem_count;
    struct problem_note *problems;
};

struct run {
    const char *folder; /* as given to store_load */
    struct run_header header;
    size_t race_count;
    struct race *races;
    bool torn;                 /* the file ends in an unfinished line, which was left out */
    struct run_memory *memory; /* owns everything above */
};
