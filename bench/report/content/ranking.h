/* The one ranking. Every table, chart and sentence takes its order and its gaps from here. */
#pragma once

#include "bench/analyse/compare.h"
#include "bench/report/content/outline.h"

/* One rival's cost over another's, in the races where both have one. */
struct gap {
    /* A geometric mean in which every series counts alike, however many sizes it has. Of one race, it is that
     * race's comparison. */
    struct comparison overall;
    size_t races;
    const struct board *best; /* where the ratio is least; NULL with no races */
    const struct board *worst;
    struct comparison at_best;
    struct comparison at_worst;
};

struct gap gap_between(struct boards boards, enum metric metric, const struct rival *one,
                       const struct rival *other);
/* Its `overall` in time. */
struct comparison time_gap(struct boards boards, const struct rival *one, const struct rival *other);
/* The races in which the rival has the metric. */
size_t races_with(struct boards boards, const struct rival *rival, enum metric metric);
bool has_times(const struct contest *contest);

enum standing {
    STANDING_BEST,
    STANDING_TIED,      /* surely close to the best */
    STANDING_UNDECIDED, /* it may be as good as the best, or far worse */
    STANDING_BEHIND,
};

struct placing {
    const struct rival *rival;
    size_t races;   /* in which it has the metric */
    struct gap gap; /* against the best */
    enum standing standing;
};

struct ranking {
    size_t count;
    struct placing *items;           /* the best first */
    const struct placing **by_rival; /* by a rival's index; NULL for one that is not ranked */
};

/* Ranks those of the rivals that have no fault, and that have the metric in some race. One that finished more
 * races comes before one that finished fewer. There is at least one board. */
struct ranking rank(struct arena *arena, struct boards boards, struct rivals rivals, enum metric metric);
/* All of the contest's rivals in one race, by time. */
struct ranking rank_race(struct arena *arena, const struct board *board);
/* The rivals that were ranked, the best first, and then the rest. */
struct rivals in_order(struct arena *arena, struct rivals rivals, struct ranking ranking);
/* The best of those that are not this rival, or NULL. */
const struct rival *best_but(struct ranking ranking, const struct rival *rival);
/* The fastest of the rivals that pass the test, or NULL. */
const struct rival *fastest_where(struct arena *arena, struct boards boards, rival_test *test);

/* The race in which the rival is furthest behind the fastest of `rivals`, if it is ever surely behind. */
struct loss {
    const struct board *board; /* NULL if it never is */
    const struct rival *winner;
    struct comparison gap;
};

struct loss worst_loss(struct arena *arena, struct boards boards, struct rivals rivals,
                       const struct rival *rival);

/* Neighbouring races in which one rival surely beats all others. */
struct streak {
    const struct rival *winner;
    size_t first; /* indices among the boards */
    size_t last;
};

struct streaks {
    size_t count;
    struct streak *items;
};

/* With `over_doubts`, a race without a sure winner does not end a streak. */
struct streaks streaks_of(struct arena *arena, struct boards boards, bool over_doubts);
/* NULL unless one rival is surely ahead of all others. */
const struct rival *sure_winner(struct arena *arena, const struct board *board);

/* Whom ratios are taken against: the baseline that the user chose, or else the fastest standard library. NULL
 * if neither has a time. */
const struct rival *baseline_of(struct arena *arena, struct boards boards);

/* Whether the entry has a time, and the metric too. It may be NULL. */
static inline bool has_metric(const struct entry *entry, enum metric metric)
{
    return entry_has_time(entry) && entry->observed[metric].count > 0;
}

static inline bool is_sure(struct comparison comparison)
{
    return comparison.verdict == VERDICT_FASTER || comparison.verdict == VERDICT_SLOWER;
}
