/* What happens when answers differ and the right one is not at hand. */
#pragma once

#include "bench/race/judge/judge.h"

/* Why an answer that is not the reference's is wrong. */
const char *differs_from_reference(const struct judge *judge);

/* Fails parties until the rest agree on the judge's batch: as wrong where that can be shown, and otherwise
 * all as disputed. Leaves the rest in a new list, which has room for one more. */
bool settle_disputes(struct judge *judge, struct seats *parties, struct error *error);
