/* Keeps a run within its profile's time. These are pure functions of the times that they are given. */
#pragma once

#include "bench/plan/plan.h"

/* Set the plan, and leave the rest zero. */
struct pace {
    const struct plan *plan;
    size_t done;
    double seconds;       /* that the finished races took */
    double extra_seconds; /* of those, on rounds after a first look */
    /* The finished races of the problem in hand, but for those that were foreseen to be long. */
    size_t usual_races;
    double usual_seconds; /* on their first looks */
};

/* Counts the next race as done. */
void pace_count(struct pace *pace, double seconds, double extra_seconds);

struct allowance {
    double solve_seconds;
    double extra_seconds; /* for rounds after the first look; infinite to take every round, needed or not */
    double narrowing_seconds; /* of those, for rounds that would only narrow an interval */
    bool is_behind;           /* the run will be late unless its races do less */
};

/* Rounds after the first look get an even share of the time to spare, up to the profile's limit unless the
 * race is `pressing`. When the run is behind, slow entries drop out sooner. */
struct allowance pace_allowance(const struct pace *pace, bool pressing);

double pace_seconds_left(const struct pace *pace);

/* An entry's last two sizes along a series. All zeros before its first. */
struct trend {
    double sizes[2];
    double seconds[2];
    bool gave_up;
};

void trend_add(struct trend *trend, size_t size, double seconds);

/* The time for one solve at a larger size: 0 with nothing to go by, infinite after giving up. */
double trend_predict(const struct trend *trend, size_t size);

enum prospect {
    PROSPECT_FITS,
    PROSPECT_DOUBTFUL, /* too slow if it goes on as it began, but not if its curve flattens */
    PROSPECT_HOPELESS,
};

enum prospect trend_prospect(const struct trend *trend, size_t size, double allowed_seconds);
