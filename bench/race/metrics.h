/* From attempts to an entry's samples and metrics. */
#pragma once

#include "bench/race/race.h"

/* Adds to a race's or an entry's note, unless that says it already. */
void add_note(struct arena *arena, const char **note, const char *sentence);

/* Takes the exact metrics of the seat's last attempt. */
void record_exact(const struct racing *racing, const struct seat *seat);

/* Adds a sample of `seconds`, with the metrics of the seat's last attempt. Times are multiplied by `scale`.
 */
void record_sample(struct racing *racing, const struct seat *seat, double seconds, double scale);

/* Makes one figure of each metric's readings. */
void summarise(const struct racing *racing, const struct seat *seat);

/* Has the implementations that can inspect themselves do so, on the source's first inputs. */
bool inspect_entries(struct racing *racing, struct error *error);
