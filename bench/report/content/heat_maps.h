/* Tables that show many races at once. */
#pragma once

#include "bench/report/content/tables.h"

/* For the page: every rival in every race, a size at a time where there are many. */
void add_heat_maps(struct document *document, const struct contest *contest);
/* For the terminal: as much of that as can be taken in at once. */
void add_brief_heat_map(struct document *document, const struct contest *contest);
