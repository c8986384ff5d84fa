/* The tables of single races, and the cells that all tables are made of. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/figures.h"

/* With what sets it apart from the others, such as "tuned". */
struct cell name_cell(struct arena *arena, const struct rival *rival);
/* Its time with the range, or why it has none. */
struct cell time_cell(struct arena *arena, const struct board *board, const struct rival *rival);
/* Empty where it was not measured. */
struct cell quantity_cell(struct arena *arena, const struct board *board, const struct rival *rival,
                          enum metric quantity);
struct cell gap_cell(struct arena *arena, struct comparison comparison);
/* Its gap to the reference, or with NULL to the best of the ranking. */
struct cell ratio_cell(struct arena *arena, const struct board *board, struct ranking ranking,
                       const struct rival *reference, const struct rival *rival);

/* The fastest first: time, the gap to the reference or else to the fastest, and one figure for memory. */
struct table *race_table(struct arena *arena, const struct board *board);
/* All that was measured, in every race of a series. */
struct table *figures_table(struct arena *arena, struct boards series);
