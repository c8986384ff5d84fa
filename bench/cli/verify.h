/* What the parts of `verify` share: verify_inputs.c chooses the inputs, and verify.c tries them. `run`
 * borrows both for its first check. */
#pragma once

#include "bench/cli/explain.h"
#include "bench/race/judge/judge.h"

/* A program starts a process for each. */
enum { USUAL_CASES = 3000, PROGRAM_CASES = 100, USUAL_BATCH = 128, PROGRAM_BATCH = 4 };

/* The brief check before a run takes this long at most, from its start or from the last failure. */
static const double FIRST_CHECK_SECONDS = 0.5;

/* How an entry has done so far. */
struct showing {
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
    struct explanations *explanations;
    struct seat *seats;
    struct showing *showings;
    struct batch batch;
    struct judge judge;
    bool fills_time; /* programs go on past their least number of cases */
    size_t drawn;
    struct hashes seen[BUCKETS]; /* of the inputs so far */
    double shared_seconds;       /* on making inputs and judging answers */
    size_t generated;            /* repeats included */
    const char *unverified;      /* why a user's entry was not really checked; or NULL */
    size_t batch_limit;

    /* Only for the brief check before a run. */
    double deadline;      /* or 0 */
    size_t smallest_race; /* at this size and below, running out of time is a fault */
    size_t largest_race;
    double solving_seconds; /* that the entries themselves have taken */
};

/* However busy the machine is, quick code first gets a few inputs. */
bool is_out_of_time(const struct verifying *verifying);
bool anyone_wants_more(const struct verifying *verifying);
/* Has each entry that wants more solve the batch in hand, in every variant. */
bool try_batch(struct verifying *verifying);

/* For sources that make their inputs, and for those whose inputs are given. */
bool try_generated(struct verifying *verifying);
bool try_given(struct verifying *verifying);
/* A few hundred inputs of the sizes that races pass over. */
bool try_briefly(struct verifying *verifying);

/* Gives the lineup's entries their seats and a judge. `verifying` must not move until it is closed. */
void verifying_open(struct verifying *verifying, struct cli *cli, struct lineup *lineup,
                    enum scrutiny scrutiny);
void verifying_close(struct verifying *verifying);
