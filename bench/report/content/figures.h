/* The quantities that a report shows, and their charts. Each chart stands alone, away from its page. */
#pragma once

#include "bench/report/charts/chart.h"
#include "bench/report/content/names.h"

/* A quantity is a metric or this, the one figure for memory: the heap for one item of a container, the peak
 * resident size of a process, and otherwise the heap, the stack and static data together. */
#define MEMORY METRICS

/* Its middle is NOT_MEASURED if there is none. Time is for one operation, where the race counts them. */
struct estimate quantity_of(const struct board *board, const struct rival *rival, enum metric quantity);
const char *quantity_title(struct arena *arena, const struct board *board, enum metric quantity);
enum unit quantity_unit(enum metric quantity);
const char *speed_figure(struct arena *arena, const struct board *board, const struct entry *entry);

/* An empty chart with the race's title, description and file name, which ends in `what`. */
struct chart *new_chart(struct arena *arena, const struct board *board, enum chart_kind kind,
                        const char *what, const char *subtitle);

/* The quantity along a label: one of the races', one of the entries', or with NULL the size. A label's values
 * stand evenly, in the order in which they come, and whatever else differs makes a line. One value gets bars.
 * NULL if there is nothing to draw, or if every line but time's would be the same. */
struct chart *line_chart(struct arena *arena, struct boards boards, struct rivals rivals, const char *label,
                         enum metric quantity);

/* The quantity against time in one race, with a ring around each best trade-off. NULL as for line_chart. */
struct chart *scatter_chart(struct arena *arena, const struct board *board, enum metric quantity);
/* Whether no other rival is surely better in one of the two, and no worse in the other. */
bool is_best_trade_off(const struct board *board, const struct rival *rival, enum metric quantity);
