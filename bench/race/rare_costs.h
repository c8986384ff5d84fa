/* What a user's code pays on only a few of its calls, which short samples and a median would leave out. */
#pragma once

#include "bench/race/race.h"

/* Where an entry pauses now and then, takes the race's rounds again with samples long enough to hold its
 * pauses. Where no sample can hold them, the entry gets a mean time beside its usual one. A costly first call
 * goes in its note. */
bool include_rare_costs(struct racing *racing, struct error *error);
