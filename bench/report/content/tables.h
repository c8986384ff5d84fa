/* The tables of single races, and the cells that all tables are made of. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/quantities.h"

/* With what sets it apart from the others, such as "tuned". */
struct cell name_cell(struct arena *arena, const struct rival *rival);
/* Its time with the range, or why it has none. */
struct cell time_cell(struct arena *arena, const struct board *board, const struct rival *rival);
/* Empty where it was not measured. */
struct cell quantity_cell(struct arena *arena, const struct board *board, const struct rival *rival,
                          enum metric quantity);
struct cell gap_cell(struct arena *arena, struct comparison gap);
/* The gap in one race, which its small print names. */
struct cell gap_cell_at(struct arena *arena, struct comparison gap, const struct board *board);

/* A row for each of `rows`: time, the gap to the baseline or with NULL to the ranking's best, and one figure
 * for memory. `traded` is shown too, where it was measured. */
struct table *rivals_table(struct arena *arena, const struct board *board, struct rivals rows,
                           struct ranking ranking, const struct rival *baseline, enum metric traded);
/* That for all rivals, the fastest first. */
struct table *race_table(struct arena *arena, const struct board *board);
/* All that was measured, in every race of a series. */
struct table *figures_table(struct arena *arena, struct boards series);
