/* A median hides an entry that is far slower on a few inputs, so gated pairs also meet inputs one at a time.
 */
#pragma once

#include "bench/race/race.h"

/* An entry for which it finds one gets its `slow_input`, and the input as its seat's evidence. */
bool hunt_slow_inputs(struct racing *racing, struct error *error);
