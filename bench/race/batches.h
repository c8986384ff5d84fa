/* Draws a race's next inputs, and times its seats on them. */
#pragma once

#include "bench/race/race.h"

/* Draws a batch of `count` inputs; and then, if they are wanted, enough others for the seats to warm up on.
 */
bool draw_batch(struct racing *racing, size_t count, struct error *error);
bool draw_warm_ups(struct racing *racing, struct seat *const *seats, size_t count, struct error *error);

/* Times and judges the seats on the batch in hand, in an order that it shuffles. It records no sample. */
bool time_batch(struct racing *racing, struct seat **seats, size_t count, struct error *error);
/* Keeps the seats' last times for the search for pauses. The batch must be typical of the race. */
void note_stints(struct racing *racing, struct seat *const *seats, size_t count);
