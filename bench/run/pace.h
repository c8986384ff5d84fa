/* Keeps a run within its profile's time. These are pure functions of the times that they are given. */
#pragma once

#include "bench/run/plan.h"

struct pace {
    const struct profile *profile;
    size_t races;
    size_t done;
    double seconds;       /* that the finished races took */
    double extra_seconds; /* of those, on rounds after a first look */
};

struct allowance {
    double solve_seconds;
    double extra_seconds;
};

/* Rounds after the first look get an even share of the time to spare. When there is none and the run is
 * behind, slow entries drop out sooner. */
struct allowance pace_allowance(const struct pace *pace);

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

struct share {
    size_t instances;
    bool warm_up;
};

/* How many of the pool's instances each entry is timed on, from its `seconds` for one (0 if it will not be
 * timed) and the number that it was verified on. Entries with close times get the same share. */
void share_pool(const double *seconds, const size_t *verified, size_t count, struct share *shares);
