/* The rules that both gates share: what becomes of each entry, and what the counts come to. */
#pragma once

#include "bench/analyse/gates.h"
#include "bench/analyse/limit.h"
#include "bench/analyse/matching.h"
#include "bench/base/arena.h"

enum fate { FATE_WITHIN, FATE_SLOWER, FATE_UNSURE, FATE_FAILED, FATE_UNCOMPARED, FATE_ADDED, FATES };

struct tally {
    struct arena *arena;
    FILE *stream;
    double max_slowdown;
    size_t counts[FATES];
    size_t both_skipped; /* of the uncompared; these get one line together */
    size_t unconfirmed;
    size_t worse_scores;
    size_t noted;
    struct string doubts;    /* why they are unconfirmed */
    struct string obstacles; /* why the gate cannot pass, even if nothing fails */
    size_t bounded;          /* had rounds enough for an interval */
    double least_reach;      /* over the bounded; see trial_reach */
    double most_reach;
};

/* An entry and its partner. */
struct pair {
    struct placed_entry subject;
    const struct entry *partner;
    const char *partner_name;
    struct trial trial;    /* it has a ratio if both have times, and always a limit */
    bool cut_off_may_move; /* they were timed in different runs, so one alone may have been found too slow */
};

struct tally tally_new(struct arena *arena, FILE *stream, double max_slowdown);

/* Prints a line, in which users' text cannot drive the terminal. */
PRINTF_LIKE(2) void tally_say(const struct tally *tally, const char *pattern, ...);

/* Keeps the gate from passing. */
void tally_block(struct tally *tally, const char *obstacle);

/* Counts an entry that is not within its limit, and prints its name with the words after it. */
PRINTF_LIKE(4)
void tally_list(struct tally *tally, enum fate fate, struct placed_entry subject, const char *pattern, ...);

/* Blocks the gate if the run was cut short. `name` is "the run" or the like. */
void tally_check_length(struct tally *tally, const struct run *run, const char *name);

/* Fails every entry of the run that has a fault or a slow input, gated or not. */
void tally_faults(struct tally *tally, const struct run *run);

void tally_pair(struct tally *tally, struct pair pair);

/* An entry that only one side has: the baseline's, if it is `lost`. */
void tally_single(struct tally *tally, struct placed_entry subject, bool lost, const char *words);

/* Prints the counts and the smallest slowdown that could have been seen. Returns whether anything was
 * compared; if not, `if_empty` blocks the gate. */
bool tally_sum_up(struct tally *tally, const char *if_empty);

/* Prints the outcome, or sets the error. */
enum gate_outcome tally_conclude(const struct tally *tally, struct error *error);
