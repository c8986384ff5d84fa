/* Tables that show many races at once. */
#pragma once

#include "bench/report/content/tables.h"

/* Whether the races make a grid of workloads and sizes. A benchmark's arguments are its own. */
bool is_grid(const struct contest *contest);

/* For the page: every rival in every race, a size at a time where there are many. */
void add_heat_maps(struct document *document, const struct contest *contest);
/* For the terminal: as much of that as can be taken in at once. */
void add_brief_heat_map(struct document *document, const struct contest *contest);
