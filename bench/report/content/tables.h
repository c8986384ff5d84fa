/* Tables with a row for each entry. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/names.h"

enum table_detail {
    DETAIL_BRIEF = 1,      /* one race, narrow enough for a terminal */
    DETAIL_FULL = 2,       /* one race, with all that was measured */
    DETAIL_SIZES = 4,      /* every race of the series */
    DETAIL_ALLOCATORS = 8, /* one race; each entry against its own implementation under the first allocator */
};

/* Of entry_table, until add_table drops its empty columns. */
enum { COLUMN_NAME, COLUMN_SIZE, COLUMN_TIME };

/* The fastest entry of a race comes first. A series has one baseline for all its sizes. */
struct table *entry_table(struct arena *arena, const struct contest *contest, const struct series *series,
                          const struct race *race, enum table_detail detail);

/* The shown time and its interval; for an entry that has none or is NULL, why. */
struct cell time_cell(struct arena *arena, const struct race *race, const struct entry *entry);

/* Sorts by its value; empty if that is NOT_MEASURED. */
struct cell figure_cell(struct arena *arena, double value, enum unit unit);

struct cell name_cell(struct arena *arena, const struct rival *rival);
struct cell text_cell(const char *text);
