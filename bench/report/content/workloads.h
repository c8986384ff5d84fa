/* The usual body of a chapter. */
#pragma once

#include "bench/report/content/heat_maps.h"
#include "bench/report/content/race_charts.h"

/* A heat map and the charts that matter, and then a fold for each workload. */
void add_results(struct document *document, const struct contest *contest);
