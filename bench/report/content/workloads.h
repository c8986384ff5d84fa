/* The usual body of a chapter. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* A heat map and the charts that matter, and then a fold for each workload. */
void add_results(struct document *document, const struct contest *contest);
/* A table for each race of the series, which is where links to those races lead; then all figures, folded. */
void add_race_tables(struct document *document, struct boards series);
