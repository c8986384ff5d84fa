/* Putting the shards of a run together again. */
#pragma once

#include "bench/model/results.h"
#include "impl/core/error.h"

/* " --shard 3/8", with which a shard's command ends. */
const char *shard_option(struct arena *arena, struct shard shard);

/* Makes an ordinary run of one or more shards, which is cut short if they lack a race. Where their processors
 * differ, each race gets a MACHINE_LABEL. Refuses runs that are not distinct shards of one plan and build. */
bool merge_shards(struct arena *arena, const struct run *shards, size_t count, struct run *whole,
                  struct error *error);
