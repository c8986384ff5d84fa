/* A run as it is stored: a header, then races. docs/format.md describes the file.
 *
 * It is a table of observations: labels, round, metric and value. Labels that change the input are a race's.
 * Labels that change the code are an entry's, and the entries of one race share their rounds.
 *
 * No string is NULL (one that does not apply is empty), and none is owned by the struct that points to it.
 */
#pragma once

#include "bench/base/machine.h"
#include "bench/model/labels.h"
#include "bench/model/metrics.h"
#include "bench/model/why.h"

enum status {
    STATUS_OK,
    STATUS_UNCONFIRMED, /* it has times, but nothing could check its answers */
    STATUS_DISPUTED,    /* answers differ, and nothing could tell which is right */
    STATUS_WRONG,
    STATUS_CRASHED,
    STATUS_FAILED, /* it did not build, or a hook or a command of `time` ended with a status other than 0 */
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

static inline bool status_is_fault(enum status status)
{
    return status == STATUS_DISPUTED || status == STATUS_WRONG || status == STATUS_CRASHED ||
           status == STATUS_FAILED;
}

/* The evidence against an entry. Texts may have several lines, and are cut to about 30. Usually only an
 * entry's first failure in a run has it; all are empty otherwise. */
struct failure {
    const char *input;
    const char *path; /* of the whole input, from the run's folder */
    const char *expected;
    const char *actual;
    const char *command; /* that repeats the failure */
    size_t size;         /* of the input, and of the one that it was shrunk from; 0 if not known */
    size_t first_size;
};

/* A figure that a Google Benchmark program reports by itself. */
struct counter {
    const char *name;
    double value; /* any finite number */
};

/* One implementation or program, under one allocator, in one race, from the plan to the page. */
struct entry {
    const char *implementation; /* "list"; "new/table" from `--with new=`; "list#2" when named twice */
    const char *allocator; /* "jemalloc", "system", "mimalloc" or "sanitizer"; empty for a whole process */
    const char *with;      /* the label of the --with that it came from */
    struct labels labels;  /* whatever else changes the code */
    const char *family;    /* if it has labels, its name without them: "gzip -{level}" */

    /* How it is run. These two are not stored, and are NULL in a loaded run. */
    const struct runner *runner;
    const struct code *code;

    const char *gated_against; /* what the gate holds it against, under the same allocator */
    const char *missing_from;  /* a gate's side that lacks its partner: "old" on an entry that "new" added */
    bool on_baseline_side;     /* with missing_from: the other side lost it, so the gate does not pass */

    enum status status;
    const char *reason; /* why it is not ok; one line */
    const char *note;   /* a caution that goes with its time, such as threads on one core; one line */
    bool failed_early; /* its status comes from the check before the races, and not from this race's inputs */
    bool too_slow;     /* skipped for its time, and not for a size or an input that it does not accept */
    double estimate_ns; /* when too_slow: its time as measured once or predicted; NOT_MEASURED if cut off */

    /* Round i is the same round for every entry that took part in it. No rounds unless status_is_timed. */
    struct observations calls; /* the calls or runs that each round timed */
    struct observations observed[METRICS];
    const char *slowest_input;
    const char *answer_hash; /* of its first answers, where they must match a user's reference exactly */
    size_t counter_count;
    struct counter *counters;
    struct failure failure;
};

/* An `ok` entry with every other text empty, no rounds and no figures yet. */
struct entry unmeasured_entry(const char *implementation, const char *allocator);

/* Adds the next observation of a metric. */
void observe(struct arena *arena, struct observations *observations, double value);

static inline size_t entry_rounds(const struct entry *entry)
{
    return entry->observed[METRIC_TIME].count;
}

/* False for NULL. */
static inline bool entry_has_time(const struct entry *entry)
{
    return entry && status_is_timed(entry->status) && entry_rounds(entry) > 0;
}

/* The values of a race's `kind`, which says what the clock covered. Different kinds never share a ratio. */
#define KIND_IN_PROCESS "in-process" /* one call of a function */
#define KIND_PROCESSES "processes"   /* a whole process, start-up and reading included */
#define KIND_BENCHMARKS "benchmarks" /* one iteration of a Google Benchmark program, by its own clock */

struct race {
    size_t index; /* its place in the plan, from 0 */
    const char *kind;
    const char *problem;
    const char *variant;  /* empty if the problem has none; "all" if each process answers every variant */
    const char *workload; /* for --input, the path as typed */
    bool from_file;
    size_t size;
    struct labels labels;   /* whatever else changes the input, or the machine */
    bool control;           /* an entry races itself, to show the noise; it stays out of tables and gates */
    size_t pool_size;       /* inputs that were timed, not counting repeats */
    const char *input_hash; /* of the first few inputs; in version 1, of them all */
    bool repeated;     /* every round had the same inputs: a file, tests, a workload that ignores its seed */
    bool wall_clock;   /* times include the wait for a core, which was not known for every entry */
    bool totals;       /* a time is the total over all pool_size inputs, not the mean for one */
    double operations; /* in one input, or NOT_MEASURED; times are shown as time_ns / operations */
    const char *note;  /* sentences to be shown with the race's results */
    const char *baseline; /* the implementation asked for; it may be absent or have no time */
    size_t scored_instances;
    double score_bound; /* or NOT_MEASURED */
    double score_limit; /* or NOT_MEASURED */
    double seconds;     /* the wall time that the race took */
    size_t entry_count;
    struct entry *entries;
    struct why why;
};

/* The allocator that all of its entries have; NULL if the race is between several. */
const char *race_allocator(const struct race *race);

/* NULL if it is not there. A NULL allocator means the first that the implementation has. */
const struct entry *race_entry(const struct race *race, const char *implementation, const char *allocator);

/* Adds to a race's or an entry's note, unless that says it already. */
void add_note(struct arena *arena, const char **note, const char *sentence);

/* Descriptions are stored too, so that a report needs nothing but the file. */
struct implementation_note {
    const char *name; /* as in an entry */
    const char *idea;
    const char *cost;
    size_t table_bytes;
    size_t place; /* among all of the problem's implementations, raced or not */
    bool tuned;
    bool prepares;
    bool built_in;
    const char *compiler; /* that really built it */
    const char *traits;
    const char *library; /* its name; empty for code that calls none */
    const char *library_version;
    bool standard;
    bool prebuilt;
};

struct workload_note {
    const char *name;
    const char *shape;
    const char *exposes;
    const char *settings; /* those in force: "reads=90, hits=50" */
    bool unranked;
    const char *keys; /* "integers", "strings"; empty if it does not say */
};

struct headline_note {
    const char *challenger;
    const char *against;
    bool leads;
    const char *question; /* may be empty */
};

struct absent_library {
    const char *name;
    const char *package;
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
    bool has_check;         /* it judges each answer, so answers need not agree */
    bool counts_bytes;      /* show GB/s as well as time */
    bool advises_libraries; /* built_in implementations without a library are demonstrations */
    size_t absent_count;
    struct absent_library *absent;
};

struct build {
    const char *version;
    const char *commit;
    const char *compiler;
    const char *flags;
    const char *user_builds;        /* the commands that compiled each --with, a line each */
    const char *allocator_settings; /* the MALLOC_CONF of runs in versions 1 and 2; now empty */
    const char *hash;               /* of the programs and the user's code */
};

/* How far a cost may rise. */
struct limit {
    const char *metric; /* its key in the metric table */
    double percent;
};

/* All zeros is no gate. */
struct gate {
    size_t count;
    struct limit *limits;
    bool allows_unsure; /* a comparison that stays undecided does not keep the exit status from being 0 */
};

/* The gate's limit on that metric. If it has none, it gets one of `percent`. */
struct limit *gate_limit(struct arena *arena, struct gate *gate, enum metric metric, double percent);

enum { MOST_SHARDS = 1000 };

/* The part of a plan that a run takes. All zeros is the whole. */
struct shard {
    size_t number; /* from 1 */
    size_t count;
    size_t whole_races; /* in the plans of all shards together */
};

/* The first label of each entry in a run of --against or --revisions. */
#define REVISION_LABEL "revision"

struct revision {
    const char *name;   /* the label's value */
    const char *commit; /* its whole hash; this and the subject are empty for the working tree */
    const char *subject;
};

struct revisions {
    size_t count;
    struct revision *items; /* oldest first */
};

struct run_header {
    const char *started; /* ISO 8601, UTC */
    const char *command; /* a shell command that repeats the run */
    const char *profile;
    uint64_t seed;
    struct machine machine;
    struct build build;
    /* The plan: `run`'s arguments without --out, --resume and --shard, and what they came to. */
    size_t argument_count;
    const char **arguments;
    const char *plan_hash;
    size_t planned_races; /* a run with fewer races was cut short */
    struct shard shard;
    const char *began_in; /* a hash of the current folder, if the run has programs */
    struct gate gate;
    struct dimensions dimensions; /* each label of the entries and the races, with its values in order */
    struct revisions revisions;
    size_t warning_count;
    const char **warnings; /* about the conditions of the run, a sentence each */
    size_t problem_count;
    struct problem_note *problems;
    size_t entry_cores; /* --cores; 0 in version 1 */
    size_t version;     /* of the file that was read; set by the reader, ignored by the writer */
};

struct run {
    const char *folder; /* as given to store_load */
    struct run_header header;
    size_t race_count;
    struct race *races;
    bool torn; /* the file ends in an unfinished line, which was left out */
};
