/* What happens when answers differ and the right one is not at hand. */
#pragma once

#include "bench/race/judge/judge.h"

#define NOT_THE_RIGHT_ANSWER "its answer is not the right one"

/* The parties' answers to that input of the judge's batch differ. Unless the reference finds
 * all close enough, fails at least one of them: as wrong if that can be shown, and otherwise all as disputed.
 */
bool settle_dispute(struct judge *judge, struct seat *const *parties, size_t count, size_t input,
                    struct error *error);
