/* A race's inputs. Each batch starts at an index of its own, so that it is new and can be drawn again. */
#pragma once

#include "bench/race/race.h"

/* The most calls in one batch, and the most inputs on which entries are checked before they are timed. */
enum { MOST_CALLS = 4096, MOST_FIRST_INPUTS = 16 };

/* Each round has this many indexes of inputs to itself. */
enum { ROUND_INDEXES = 1 << 24 };

/* Fills the batch with `count` inputs from that index on. A source whose inputs are given gives them all. */
bool draw_inputs(struct racing *racing, uint64_t first, size_t count, struct error *error);

/* Fills the batch with the race's first inputs, and describes them in the race. */
bool draw_first_inputs(struct racing *racing, struct error *error);

/* The index of a round's first input. Those before the first round's are for checking and warming up. */
uint64_t first_index_of_round(size_t round);
