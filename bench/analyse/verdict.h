/* Intervals and verdicts from samples, with no assumption about their distribution. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* `faster` and `slower` need the whole interval beyond at least this share of the other's time. */
#define VERDICT_MARGIN 0.02

/* The median, and an interval for it. With too few samples it is not `bounded`, and low = high = middle. */
struct estimate {
    double middle;
    double low;
    double high;
    bool bounded;
};

enum verdict { VERDICT_BASELINE, VERDICT_FASTER, VERDICT_SLOWER, VERDICT_SAME, VERDICT_UNSURE };

const char *verdict_name(enum verdict verdict);

/* The number of rounds at the first planned look after `rounds`, or 0 after the last. look_after(0) is 8. */
size_t look_after(size_t rounds);

/* Both sort the values, which are positive and at least one. The intervals that estimate_median gives at the
 * planned looks all hold the true median, together, at least 99 times in 100. */
double median(double *values, size_t count);
struct estimate estimate_median(double *values, size_t count);

/* Judges a ratio of times. `margin` is a share, such as VERDICT_MARGIN. */
enum verdict verdict_of(struct estimate ratio, double margin);
