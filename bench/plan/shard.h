/* Dividing a plan among machines. */
#pragma once

#include "bench/plan/plan.h"

/* Reads "3/8". Its message names `option`. */
bool parse_shard(struct arena *arena, const char *option, const char *text, struct shard *shard,
                 struct error *error);

/* Narrows a whole plan and its header to one shard: every Nth curve, so that all sizes of a curve are timed
 * on one processor. Races keep their indexes. Does nothing if `shard` is all zeros. */
void take_shard(struct arena *arena, struct shard shard, struct plan *plan, struct run_header *header);
