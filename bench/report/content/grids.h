/* Rivals against races, a figure in each cell. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* For each size, a panel with a heat map of ratios to the best, and time against memory. */
void add_heat_maps(struct document *document, const struct contest *contest);

/* For a terminal: times and scores in every race if they are few, else in one of each workload. */
void add_grids(struct document *document, const struct contest *contest);
