/* Intervals for means, and for ratios of means, from rounds that are independent of each other. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Fewer rounds than this give no interval. */
enum { LEAST_ROUNDS = 3 };

/* With too few rounds it is not `bounded`, and low = high = middle. */
struct estimate {
    double middle;
    double low;
    double high;
    bool bounded;
};

/* A value for each round, and how many calls each is the mean of. */
struct sample {
    const double *values; /* NULL for all ones */
    const double *calls;  /* NULL for one each */
};

/* The mean over all calls of the first sample, divided by that of the second. A mean below `least` counts as
 * that. The interval is approximate; it is meant to miss about once in 100. */
struct estimate estimate_ratio(struct sample first, struct sample second, size_t rounds, double least);

/* The first mean less the second. It is one of `among` such intervals, which are meant to miss that seldom
 * together. */
struct estimate estimate_difference(struct sample first, struct sample second, size_t rounds, size_t among);

double sample_mean(struct sample sample, size_t rounds);

void sort_values(double *values, size_t count);

/* Sorts the values, which are at least one. */
double median(double *values, size_t count);
