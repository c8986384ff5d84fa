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
    bool is_thorough;     /* a gate's: it waits to meet costs that fall on few calls */
};

/* The next race's share of the time left follows its expected cost. What it does not spend passes on. */
struct budget pace_budget(const struct pace *pace, bool is_gate);

/* The same budget, for a race that stops as soon as it has its verdicts. */
static inline struct budget without_precision(struct budget budget)
{
    budget.seconds = 0;
    budget.is_thorough = false;
    return budget;
}

/* A guess at the cost of all of its races, by which time is shared out. */
double plan_expected_seconds(const struct plan *plan);

double pace_seconds_left(const struct pace *pace);
