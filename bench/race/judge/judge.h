/* Decides whose answers to a batch are right. */
#pragma once

#include "bench/race/seats.h"

struct judge;

/* Fails each seat whose answers are not right, and sets the judge's `doubt`. All the seats have answered. */
typedef bool ruling(struct judge *judge, struct seats seats, struct error *error);

/* One for each `enum judging`, which says what they do. */
ruling rule_by_comparison, rule_by_check, rule_by_outputs, rule_by_majority, rule_by_remark, rule_by_command;

/* Refuses an unknown --checker-protocol. */
bool check_protocol(const char *name, struct error *error);

/* The reference or a witness: code that is asked for answers, and is not timed. */
struct expert {
    struct entry entry; /* its code is NULL if there is no such expert */
    struct seat seat;
    uint64_t question; /* stands for the inputs and the variant that it has answered; 0 for none */
};

struct judge {
    const struct environment *environment;
    struct batch *batch;
    ruling *rule;

    /* For the caller to set, or leave as judge_open sets them. Times are in seconds. */
    const struct race *race;    /* its entries that are not in a round may be witnesses; or NULL */
    double credit;              /* what the reference may still spend on answers that confirm each other */
    double routine_timeout;     /* for one such solve */
    double last_resort_timeout; /* for one solve, where nothing else would confirm an answer */
    bool trusts_witness;        /* a built-in witness's answer is taken as right, which saves a dispute */
    double reference_seconds;   /* for one input: a guess, until it is measured */
    double reference_at_least;  /* it has been cut off after this long */

    /* Of the last trial. */
    const char *doubt; /* why nothing confirmed its answers; NULL if something did */
    double seconds;    /* that judging took for each input */

    struct expert reference;
    struct expert witness;
    struct names dismissed; /* implementations that have failed, and so cannot be witnesses */
    size_t failed_witnesses;
    bool reference_is_confirmed; /* other code has agreed with it, and nothing has failed since */
};

/* The judge must not move afterwards. */
void judge_open(struct judge *judge, const struct environment *environment, struct batch *batch);
void judge_close(struct judge *judge);

static inline bool has_reference(const struct judge *judge)
{
    return judge->reference.entry.code != NULL;
}

/* Fails the seat for that input of the batch. `right` is NULL, or the right answers to that input. */
void convict(struct judge *judge, struct seat *seat, const struct batch *batch, size_t input,
             const struct buffer *right, enum status status, const char *reason);
