/* A race's inputs. Each batch starts at an index of its own, so that it is new and can be drawn again. */
#pragma once

#include "bench/race/race.h"

/* The most calls in one batch. */
enum { MOST_CALLS = 4096 };

/* Fills the batch with `count` inputs from that index on. A source whose inputs are given gives them all. */
bool draw_inputs(struct racing *racing, uint64_t first, size_t count, struct error *error);

/* The index of a round's first input. Those before the first round's are for checking and warming up. */
uint64_t first_index_of_round(size_t round);

/* While the batch holds the race's first inputs: draws up to `count` to warm up on, and finds out from them
 * whether the source repeats itself. If it does, those to warm up on come from elsewhere. */
bool draw_warm_ups(struct racing *racing, size_t count, struct error *error);

uint64_t hash_blocks(const struct bundle *bundle, uint64_t previous);
