/* The charts of a series. Each function returns NULL when there is nothing to draw. */
#pragma once

#include "bench/report/charts/chart.h"
#include "bench/report/content/outline.h"

struct subject {
    const struct contest *contest;
    const struct series *series;
    const char *allocator; /* only the runners under this one; NULL for all */
};

/* Curves against size, or bars if the series has one size. */
struct chart *time_chart(struct arena *arena, struct subject subject);
struct chart *memory_chart(struct arena *arena, struct subject subject);
struct chart *score_chart(struct arena *arena, struct subject subject);

/* Score against time, at the judge's size if it was raced. */
struct chart *trade_off_chart(struct arena *arena, struct subject subject);

/* Each runner's time over that of its own implementation under the first allocator. */
struct chart *allocator_chart(struct arena *arena, struct subject subject);
