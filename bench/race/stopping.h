/* Which entries of a race need more rounds. These are pure functions of its observations. */
#pragma once

#include "bench/model/results.h"

/* From the least to the most urgent. */
enum need {
    NEEDS_NOTHING,
    NEEDS_PRECISION, /* its verdicts are clear, but an interval is wide or a gate rests on few calls */
    NEEDS_VERDICT,
};

/* Whether the race is a sweep of --vary. A value that is surely behind the fastest then drops out. */
bool seeks_best_value(const struct race *race);

/* Each sets an entry's place in `needs`, which arrives zeroed. Only entries that have had all `rounds` can
 * need more. */

/* For the comparisons that a report shows: against the baseline, for first place, between allocators, and in
 * the headline pairs of `problem`, which may be NULL. */
void find_needs(const struct race *race, size_t rounds, const struct problem_note *problem, enum need *needs);

/* For a gate. A failure is believed once it also held at the last look, after `earlier_rounds`. */
void find_gate_needs(const struct race *race, size_t rounds, size_t earlier_rounds, struct gate gate,
                     enum need *needs);

/* The round, among those that `may_replay`, that most spoils the comparisons of the entries in need; SIZE_MAX
 * if none stands out. */
size_t most_suspect_round(struct arena *arena, const struct race *race, size_t rounds, const enum need *needs,
                          const bool *may_replay);
