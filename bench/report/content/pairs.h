/* Two implementations against each other, in words. A factor is always the cautious end of its interval. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"
#include "bench/stats/standings.h"

/* How many times faster or slower the entry surely is; 1 without such a verdict. */
double sure_factor(struct comparison comparison);

/* An entry against another of its race. All zeros is no gap. */
struct gap {
    const struct race *race;
    const struct entry *entry;
    const struct entry *other;
    struct comparison comparison;
};

struct gap gap_between(const struct race *race, const struct entry *entry, const struct entry *other);
void keep_wider(struct gap *widest, struct gap gap);

/* "list is at least 3.8× slower than array on tall at 10k moves" */
const char *gap_sentence(struct arena *arena, const struct contest *contest, const struct gap *gap);

/* "at least 3.8× slower on tall at 10k moves", for a gap that is faster or slower. */
const char *gap_phrase(struct arena *arena, const struct contest *contest, const struct gap *gap);

/* " (unconfirmed)" if either entry is, else empty. */
const char *doubt(const struct entry *entry, const struct entry *other);

/* "on tall (9000) at 10k moves" */
const char *race_place(struct arena *arena, const struct contest *contest, const struct race *race);

/* "both races", "all 8 races", "3 of 8 races"; there are at least two. */
const char *share_of_races(struct arena *arena, size_t some, size_t all);

/* A callout for each headline pair, then for a user's own implementations against the baseline. A contest
 * with neither gets others against the baseline. */
void add_headlines(struct document *document, const struct contest *contest);
