/* What both gates do with each entry: count it, print a line if it needs attention, and sum up. */
#pragma once

#include "bench/gate/gates.h"
#include "bench/stats/limit.h"
#include "bench/stats/matching.h"

struct tally {
    FILE *stream;
    size_t within;
    size_t slower;
    size_t unsure;
    size_t broken; /* failed with no time */
    size_t uncompared;
    size_t bounded;     /* had rounds enough for an interval */
    double least_reach; /* over the bounded; see trial_reach */
    double most_reach;
};

/* A user's text, fit for a terminal. */
struct printable {
    char text[400];
};
struct printable printable(const char *text);

/* `against` names what the entry was held against. */
void tally_trial(struct tally *tally, struct placed_entry subject, struct trial trial, const char *against);
void tally_broken(struct tally *tally, struct placed_entry subject);
PRINTF_LIKE(3)
void tally_uncompared(struct tally *tally, struct placed_entry subject, const char *format, ...);

/* Prints the counts and the smallest slowdown that could have been seen. */
void tally_print(const struct tally *tally, double max_slowdown);

/* Prints the outcome, or sets the error. `obstacle`, unless NULL, is a reason that the gate cannot pass. */
enum gate_outcome tally_conclude(const struct tally *tally, const char *obstacle, struct error *error);

/* Whether no entry had a time on both sides. */
static inline bool tally_is_empty(const struct tally *tally)
{
    return tally->within + tally->slower + tally->unsure == 0;
}
