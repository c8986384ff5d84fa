/* The charts. Each function returns NULL when there is nothing to draw. */
#pragma once

#include "bench/report/content/pairs.h"

struct subject {
    const struct contest *contest;
    const struct series *series;
    const char *allocator; /* only the rivals under this one; NULL for all */
};

/* Curves against size, or bars if the series has one size. */
struct chart *time_chart(struct arena *arena, struct subject subject);
struct chart *memory_chart(struct arena *arena, struct subject subject);
struct chart *score_chart(struct arena *arena, struct subject subject);

/* Score against time, at the judge's size if it was raced. */
struct chart *trade_off_chart(struct arena *arena, struct subject subject);
struct chart *time_and_memory_chart(struct arena *arena, const struct contest *contest,
                                    const struct race *race);

/* Each rival's time over that of its own implementation under the first allocator. */
struct chart *allocator_chart(struct arena *arena, struct subject subject);

/* A small chart of the pair's times on its typical workload. */
struct chart *pair_chart(struct arena *arena, const struct pair *pair);
