/* A round: a new process for each entry, and then a trial on each of the round's batches. A process's layout
 * in memory favours it or not for as long as it lives, so only rounds, and not batches, are independent. */
#pragma once

#include "bench/race/race.h"

/* Times and judges the seats on the batch in hand, in an order that `turn` decides. It records nothing. */
bool time_batch(struct racing *racing, struct seats seats, uint64_t turn, struct error *error);

/* Adds a round to the race, and an observation of each metric to each of these entries. */
bool add_round(struct racing *racing, struct seats seats, size_t batches, struct error *error);

/* Makes a round of the seats' last attempts, which were on the race's only input. */
void count_as_round(struct racing *racing, struct seats seats);

/* Runs a round again, with the same calls in the same order, for those of the seats that were in it. A slow
 * input or a pause of the code's own comes again, and an interrupt does not; so each entry keeps its quicker
 * result.
 */
bool replay_round(struct racing *racing, struct seats seats, size_t round, struct error *error);
