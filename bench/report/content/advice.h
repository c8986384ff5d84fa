/* Which implementation to use. Only ranked workloads count, and only rivals that have no fault and are no
 * demonstration are advised. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* With its grounds, and whatever could not be compared. */
const char *advice(struct arena *arena, const struct contest *contest);

/* The name of the best library, or with `standard` of the best standard one; empty if there is none. */
const char *best_library(struct arena *arena, const struct contest *contest, bool standard);

/* Items on what else to consider: the one that loses least, the best plain code, the room that libraries
 * leave, and the libraries that were absent. */
void add_alternatives(struct document *document, const struct contest *contest);
