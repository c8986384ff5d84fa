/* Entries that have no time, or an unconfirmed one, with their reasons. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* An item for each runner and status, at the smallest size that has it. */
void add_series_failures(struct document *document, const struct contest *contest,
                         const struct series *series);

/* A warning for each runner and status over the whole contest, but not for entries that were skipped. */
void add_contest_failures(struct document *document, const struct contest *contest);
