/* Charts of races. Each stands alone, away from its page. */
#pragma once

#include "bench/report/charts/chart.h"
#include "bench/report/content/quantities.h"

/* An empty chart with the race's title, description and file name, which ends in `what`. */
struct chart *new_chart(struct arena *arena, const struct board *board, enum chart_kind kind,
                        const char *what, const char *subtitle);

/* The quantity along a label: one of the races', one of the entries', or with NULL the size. A label's values
 * stand evenly, in the order in which they come, and whatever else differs makes a line. One value gets bars.
 * NULL if there is nothing to draw, or if every line but time's would be the same. */
struct chart *line_chart(struct arena *arena, struct boards boards, struct rivals rivals, const char *label,
                         enum metric quantity);
/* A small one of two rivals' times, for a card. It may be NULL. */
struct chart *pair_chart(struct arena *arena, struct boards series, const struct rival *one,
                         const struct rival *other);

/* The quantity against time in one race, with a ring around each best trade-off. NULL as for line_chart. */
struct chart *scatter_chart(struct arena *arena, const struct board *board, enum metric quantity);
