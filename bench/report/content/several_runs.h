/* Runs side by side. They share no rounds, so no ratio is taken between them. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* A chapter with the charts and the times of each run, if this contest is the first of several that differ in
 * their run alone. */
void add_side_by_side(struct document *document, struct contests chapters, const struct contest *contest);
