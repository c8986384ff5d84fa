/* Shares a run's time among its races. These are pure functions of the times that they are given. */
#pragma once

#include "bench/plan/plan.h"

/* Set the plan, and leave the rest zero. */
struct pace {
    const struct plan *plan;
    size_t done;
    double seconds; /* that the finished races took */
};

/* Counts the next race as done. */
void pace_count(struct pace *pace, double seconds);

/* What one race may spend. Its first look is taken whatever that costs. */
struct budget {
    double solve_seconds; /* an entry that takes longer for one solve is skipped */
    double seconds;       /* for narrow intervals, or in a gate for many calls */
    double most_seconds;  /* for verdicts that are still open */
    size_t least_rounds;  /* in its first look */
    size_t rounds;        /* unless 0: exactly these, whatever they show */
    bool hasty;           /* a gate seeks only its verdict, and does not wait to meet rare costs */
};

/* The next race's share of the time that is left follows its expected cost. What it does not spend passes on.
 */
struct budget pace_budget(const struct pace *pace, bool is_gate);

/* A guess at the cost of all of its races, by which time is shared out. */
double plan_expected_seconds(const struct plan *plan);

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
