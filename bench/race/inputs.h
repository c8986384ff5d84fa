/* Gives each round of a race inputs that no process has met, or finds that there are none. */
#pragma once

#include "bench/kinds/runner.h"

/* The most inputs in one round. */
enum { MOST_INPUTS = 4096 };

/* All zeros at first. */
struct supply {
    double seconds;                /* to make one input */
    size_t distinct;               /* inputs that have been handed out for timing */
    bool is_fixed;                 /* the batch keeps its inputs from round to round */
    uint8_t *seen;                 /* a bit for each input's hash */
    uint64_t indexes[MOST_INPUTS]; /* where the batch's inputs stand in a source that makes them */
};

/* The source's first inputs, as they come. */
bool supply_first(struct supply *supply, const struct environment *environment, struct batch *batch,
                  size_t count, struct error *error);

/* Up to `count` new inputs, and none to warm up on. The inputs of one `turn` start at the same index in every
 * run. A source that runs out makes the batch `repeated`. */
bool supply_round(struct supply *supply, const struct environment *environment, struct batch *batch,
                  size_t turn, size_t count, struct error *error);

/* Up to `count` inputs to warm up on, which are none of the batch's own. */
bool supply_warm_ups(struct supply *supply, const struct environment *environment, struct batch *batch,
                     size_t turn, size_t count, struct error *error);

void supply_close(struct supply *supply);
