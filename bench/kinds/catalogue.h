/* Everything that can be raced, built in or the user's, in order and under names that are unique. */
#pragma once

#include "bench/process/worker.h"

/* Where descriptors come from: the program itself, a library's adapter, or one --with. */
struct origin {
    const char *label; /* NAME=, or else its first file's name */
    bool named;
    bool shipped;                      /* it comes with cranebench */
    const char *as_typed;              /* one pointer for all the candidates of a --with */
    const struct candidate *candidate; /* of a --with; else NULL */
    const char *failure;               /* why that did not build, or NULL */
    const char *library;               /* empty for the program itself */
    const char *verifier;              /* if it was built with the sanitizers, the worker that can load it */
    struct names shared_libraries;     /* those of the user's that it was linked with */
    const struct registration *registry;
    struct worker *host; /* calls its problems' and workloads' functions */
    /* Does those jobs in the harness instead, where they need no code of a user's; or NULL. */
    bool (*do_job)(const struct environment *environment, struct order *order, struct error *error);
};

struct listed_workload {
    const struct workload *workload;
    const struct origin *origin;
};

/* What an entry runs: an implementation, or a program. */
struct code {
    const char *name; /* LABEL/name if the --with is named, or the plain name is taken */
    const struct implementation *implementation;
    const struct origin *origin;
    const char *compiler;
    /* A program has these two, and none of the three above. */
    const char *command;
    const struct runner *runner;
    const struct candidate *candidate; /* of a --with or a program; else NULL */
    const char *family;                /* its name without the candidate's labels */
};

enum judging {
    JUDGED_BY_COMPARISON, /* with the reference, or with each other */
    JUDGED_BY_CHECK,      /* the problem's own */
    JUDGED_BY_OUTPUTS,    /* as by comparison, but a program that prints nothing confirms nothing */
    JUDGED_BY_MAJORITY,   /* outputs, in a sweep: one that differs from most is disputed */
    JUDGED_BY_REMARK,     /* outputs, in `time`: one that differs is only unconfirmed */
    JUDGED_BY_COMMAND,    /* the --checker */
    JUDGED_BY_NOBODY,
};

/* What can be done with a problem's inputs and answers. */
struct abilities {
    bool read;
    bool write;
    bool read_answers;
    bool shrink;
};

struct listed_problem {
    const struct problem *problem;
    const struct origin *origin;
    const struct code *reference; /* or NULL */
    struct abilities can;
    enum judging judging;
    size_t twin_count;
    const struct origin **twins; /* the later origins that define it too */
    size_t workload_count;
    struct listed_workload *workloads;
    size_t implementation_count;
    struct code *implementations; /* the baseline first, the user's last */
    size_t absent_count;
    struct absent_library *absent;

    /* A problem that the command line defines has these in place of workloads and functions. */
    size_t source_count;
    const struct source *sources;
    const struct runner *runner; /* of its programs; NULL for the usual */
    bool same_output;            /* a program's whole output is its answer */
};

struct catalogue {
    size_t origin_count;
    struct origin **origins;
    size_t problem_count;
    struct listed_problem *problems;
};

/* Adds an origin that has no registry yet. */
struct origin *catalogue_add_origin(struct arena *arena, struct catalogue *catalogue, const char *label,
                                    const char *library);

/* A worker, not yet started, that loads the origin. */
struct worker origin_worker(const struct origin *origin);

/* Has a worker load the origin and send its registry. */
bool origin_describe(const struct environment *environment, struct origin *origin, struct error *error);

/* Lists afresh what the origins hold. A user's problem takes the place of a built-in of its name. */
bool catalogue_fill(struct arena *arena, struct catalogue *catalogue, struct error *error);

/* Each returns NULL when there is no such thing, and if `error` is not NULL says what there is. */
const struct listed_problem *find_problem(const struct catalogue *catalogue, const char *name,
                                          struct error *error);
const struct listed_workload *find_workload(const struct listed_problem *problem, const char *name,
                                            struct error *error);
/* By its name; or by its plain name or its origin's label, where only one has that. */
const struct code *find_implementation(const struct listed_problem *problem, const char *name,
                                       struct error *error);

/* Whether the name is the plain name of a user's implementation, or the label of its --with. */
bool loosely_called(const struct code *code, const char *name);

/* A variant's index, or ALL_VARIANTS for a NULL name. */
bool find_variant(const struct problem *problem, const char *name, unsigned *variant, struct error *error);
/* Empty if the problem has no variants; "all" for ALL_VARIANTS. */
const char *variant_name(const struct problem *problem, unsigned variant);

/* NULL if the problem has no implementation. */
const struct code *recommended_implementation(const struct listed_problem *problem);

/* Whether a user's --with brings any part of the problem. */
bool has_users_code(const struct listed_problem *problem);

/* Refuses a size past the problem's limit. */
bool check_size(const struct problem *problem, size_t size, struct error *error);

/* The judge's size, or a small one for a problem that has no judge. */
size_t typical_size(const struct problem *problem);
/* Where the default profile ends. */
size_t default_size(const struct problem *problem);

/* "move" and "moves", for problems that leave them out too. */
const char *problem_item(const struct problem *problem);
const char *problem_items(const struct problem *problem);

/* Whether an input may have many right answers, so that they are not compared. */
static inline bool has_checker(const struct listed_problem *problem)
{
    return problem->judging == JUDGED_BY_CHECK || problem->judging == JUDGED_BY_COMMAND;
}

static inline bool is_shipped(const struct code *code)
{
    return code->origin && code->origin->shipped;
}

/* Why it cannot run at all, or NULL. */
static inline const char *code_failure(const struct code *code)
{
    return code->origin ? code->origin->failure : code->candidate ? code->candidate->failure : NULL;
}

static inline bool accepts_size(const struct code *code, size_t size)
{
    return !code->implementation || code->implementation->max_size == 0 ||
           size <= code->implementation->max_size;
}
