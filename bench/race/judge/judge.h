/* Decides whose answers to a batch are right. */
#pragma once

#include "bench/kinds/runner.h"

struct judge;

/* Fails each seat whose answers are not right, and sets the judge's `doubt`. All the seats have answered. */
typedef bool ruling(struct judge *judge, struct seat *const *seats, size_t count, struct error *error);

/* The problem's checker; the reference, a witness or agreement. */
ruling rule_by_checker, rule_by_comparison;

/* rule_by_outputs, after those that differ from a majority are disputed; and the rule of `time`, which fails
 * nobody. */
ruling rule_by_majority, rule_by_remark;

/* rule_by_comparison, except that programs which have never printed anything do not confirm each other. */
ruling rule_by_outputs;

/* The --checker command, under its --checker-protocol. One that fails is an error. */
ruling rule_by_command;
bool check_protocol(const char *name, struct error *error);

/* Someone who is asked for answers, and is not timed. */
struct expert {
    struct entry entry;
    struct seat seat;
    uint64_t question; /* that the seat's answers are for; 0 if it has none */
};

struct judge {
    const struct environment *environment;
    struct batch *batch;
    ruling *rule;

    /* For the caller to set, or leave as judge_open sets them. */
    const struct race *race;   /* its entries that are not in a round may be witnesses; or NULL */
    double credit;             /* seconds that the reference may take though the entries confirm each other */
    double brief;              /* the limit for one of its solves then */
    double patience;           /* the limit for one solve, where nothing else would confirm an answer */
    bool hurried;              /* a built-in witness's word is final */
    double reference_seconds;  /* for one input: a guess, until it is measured */
    double reference_at_least; /* it has been cut off after this long */

    /* Of the last round. */
    const char *doubt; /* why nothing confirmed its answers; NULL if something did */
    double seconds;    /* that each input needed */

    struct expert reference;
    struct expert witness;
    struct names dismissed; /* implementations that cannot be witnesses */
    size_t failed_witnesses;
    bool reference_has_ally; /* other code has agreed with it, and nothing has failed since */
};

/* The judge must not move afterwards. */
void judge_open(struct judge *judge, const struct environment *environment, struct batch *batch);
void judge_close(struct judge *judge);

/* For rulings. */

/* Fails the seat for the batch's index-th input. `right`, unless NULL, holds the right answers to the batch.
 */
void convict(struct judge *judge, struct seat *seat, const struct batch *batch, size_t index,
             const struct bundle *right, enum status status, const char *reason);

/* The first input whose answers are not the same, within --tolerance; SIZE_MAX if there is none. */
size_t first_difference(const struct judge *judge, const struct batch *batch, const struct bundle *first,
                        const struct bundle *second);
