/* Tables with a row for each entry. */
#pragma once

#include "bench/report/base/units.h"
#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

enum table_detail {
    DETAIL_BRIEF, /* one race, narrow enough for a terminal */
    DETAIL_FULL,  /* one race, with growth and all about memory */

};

/* The fastest entry comes first. */
struct table *race_table(struct arena *arena, const struct contest *contest, const struct series *series,
                         const struct race *race, enum table_detail detail);

/* A row for an implementation, with its time and page faults under each allocator against the first. */
struct table *allocator_table(struct arena *arena, const struct contest *contest, const struct race *race);

/* Every entry at every size. */
struct table *series_table(struct arena *arena, const struct contest *contest, const struct series *series);

/* The median time and its interval; for an entry that has none, its status. */
struct cell time_cell(struct arena *arena, const struct entry *entry);

/* Sorts by its value; empty if that is NOT_MEASURED. */
struct cell figure_cell(struct arena *arena, double value, enum unit unit);

/* With its traits. */
struct cell name_cell(struct arena *arena, const struct runner *runner);
struct cell text_cell(const char *text);

/* With a capital letter, for a title. */
const char *capitalised(struct arena *arena, const char *text);
