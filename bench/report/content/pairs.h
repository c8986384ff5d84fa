/* Two rivals against each other, in words. A factor is always the cautious end of its interval. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/names.h"

/* How many times faster or slower the entry surely is; 1 without such a verdict. */
double sure_factor(struct comparison comparison);

/* "list is at least 3.8× slower than array" */
const char *relation(struct arena *arena, const char *one, const char *other, struct comparison comparison);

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

/* " (unconfirmed)" if either entry is, else empty. */
const char *doubt(const struct entry *entry, const struct entry *other);

/* Two rivals that have no fault, over the races in which both have a time. */
struct pair {
    const struct contest *contest;
    const struct rival *one;
    const struct rival *other;
    bool own;           /* `one` is the user's */
    bool leads;         /* the problem wants a report to open with it */
    struct gap typical; /* on the first workload: at the judge's size, else at the largest */
    struct gap widest;
    size_t races;
    size_t verdicts[VERDICT_UNSURE + 1];
};

struct pairs {
    size_t count;
    struct pair *all;
};

/* The user's own implementations against their gate's partner, the best library or the baseline; the best
 * library against the standard one; the problem's headline pairs. A contest with none of these gets others
 * against the baseline. */
struct pairs pairs_of(struct arena *arena, const struct contest *contest);
/* The few that a report opens with. */
struct pairs leading_pairs(struct arena *arena, const struct outline *outline);

/* "3.8× slower" */
const char *pair_figure(struct arena *arena, const struct pair *pair);
/* Its typical gap; then its record over all races, but in `brief` only if that is mixed. */
const char *pair_sentences(struct arena *arena, const struct pair *pair, bool brief);
