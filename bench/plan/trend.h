/* Predicts an entry's time at a size from its times at smaller ones. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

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
