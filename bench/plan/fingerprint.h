/* Hashes that tell whether a stored run may be resumed, or merged with another. */
#pragma once

#include "bench/plan/plan.h"

/* Of what the arguments came to, so that the same plan in other words is the same plan. */
uint64_t hash_plan(struct arena *arena, const struct choices *choices, const struct plan *plan);

/* Of the worker, the user's compiled code, and the files that commands name. */
bool hash_build(const struct environment *environment, const struct catalogue *catalogue,
                const struct lineups *lineups, uint64_t *hash, struct error *error);
