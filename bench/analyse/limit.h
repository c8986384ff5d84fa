/* Holding a ratio of times to a limit, as the regression gates do. */
#pragma once

#include "bench/analyse/verdict.h"
#include "bench/model/results.h"

enum limit_side { LIMIT_WITHIN, LIMIT_PAST, LIMIT_UNSURE };

struct trial {
    struct estimate ratio;
    double limit; /* a ratio, with every allowance in it */
};

/* Widens the interval by the share `doubt`. `max_slowdown` is in percent. */
struct trial trial_of(struct estimate ratio, double doubt, double max_slowdown);

/* An entry against another in the same rounds; both have samples. */
struct trial paired_trial(const struct entry *entry, const struct entry *other, double max_slowdown);

enum limit_side trial_side(struct trial trial);

/* The ratio from which an interval as wide as this one, which is bounded, lies wholly past the limit. */
double trial_reach(struct trial trial);
