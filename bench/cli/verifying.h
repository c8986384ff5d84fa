/* Trying a lineup's entries on many inputs, for `verify` and for the first check of a run. verifying_inputs.c
 * chooses the inputs, and verifying.c tries them. */
#pragma once

#include "bench/cli/explain.h"
#include "bench/race/judge/judge.h"

/* Programs get fewer inputs, since each takes a process. */
enum { USUAL_CASES = 3000, PROGRAM_CASES = 100, USUAL_BATCH = 128, PROGRAM_BATCH = 4 };

/* The first check takes this long at most, from its start or from the last failure. */
static const double FIRST_CHECK_SECONDS = 0.5;

/* How an entry has done so far. */
struct tally {
    size_t right;
    size_t agreed; /* of those, by another design's word and not the reference's */
    size_t unconfirmed;
    const char *doubt;  /* why those are */
    const char *errors; /* a program's standard error on one of those; or NULL */
    size_t inputs;
    size_t largest;       /* size that it has answered */
    const char *declined; /* why, if it has declined any */
    bool failed;
};

enum { BUCKETS = 1024 };

struct hashes {
    size_t count;
    uint64_t *items;
};

struct verifying {
    struct cli *cli;
    struct lineup *lineup;
    struct explanations *explanations; /* NULL explains nothing */
    struct seat *seats;
    struct tally *tallies;
    struct batch batch;
    struct judge judge;
    bool fills_time;             /* programs go on past their least number of cases */
    size_t drawn;                /* different inputs that have been tried */
    struct hashes seen[BUCKETS]; /* of the inputs so far */
    double shared_seconds;       /* on making inputs and judging answers */
    size_t generated;            /* repeats included */
    size_t batch_limit;

    /* Only for the first check. */
    double deadline;        /* or 0 */
    size_t must_finish_to;  /* at this size and below, running out of time is a fault */
    double solving_seconds; /* that the entries themselves have taken */
};

bool has_failed(const struct verifying *verifying, const struct entry *entry);
/* However busy the machine is, quick code first gets a few inputs. */
bool is_out_of_time(const struct verifying *verifying);
bool anyone_wants_more(const struct verifying *verifying);
/* Has each entry that wants more solve the batch in hand, in every variant. */
bool try_batch(struct verifying *verifying);

/* For sources that make their inputs, and for those whose inputs are given. */
bool try_generated(struct verifying *verifying);
bool try_given(struct verifying *verifying);
/* A few hundred inputs of the sizes that races pass over, up to `largest`. */
bool try_briefly(struct verifying *verifying, size_t largest);

/* Gives the lineup's entries their seats and a judge. */
struct verifying *verifying_open(struct cli *cli, struct lineup *lineup, enum scrutiny scrutiny,
                                 struct explanations *explanations);
void verifying_close(struct verifying *verifying);

/* The first check: tries the user's code in the plan's races from `first` on. An entry that fails has failed
 * in each of those races. */
bool check_first(struct cli *cli, const struct plan *plan, size_t first, struct explanations *explanations);
