/* The one comparison, which the stopping rule, the gates and the reports all use. */
#pragma once

#include "bench/analyse/estimate.h"
#include "bench/model/results.h"

/* `faster` and `slower` need the whole interval beyond this share of the other's cost, and `same` within it.
 */
#define VERDICT_MARGIN 0.02

enum verdict { VERDICT_BASELINE, VERDICT_FASTER, VERDICT_SLOWER, VERDICT_SAME, VERDICT_UNSURE };

const char *verdict_name(enum verdict verdict);

/* Judges a ratio of costs. `margin` is a share, such as VERDICT_MARGIN. */
enum verdict verdict_of(struct estimate ratio, double margin);

struct comparison {
    struct estimate ratio; /* the entry's total over the other's, in the rounds that both have */
    enum verdict verdict;
};

/* Both entries have observations of the metric. */
struct comparison compare(enum metric metric, const struct entry *entry, const struct entry *other);

/* The entry as it stood after that many rounds. */
struct entry entry_after(const struct entry *entry, size_t rounds);

/* One figure for a metric's observations, or NOT_MEASURED if there is none. */
double entry_figure(const struct entry *entry, enum metric metric);

/* The total time over the number of calls. The entry has a time. */
struct estimate entry_time(const struct entry *entry);

/* The calls or runs that were timed, in all rounds together. */
double entry_calls(const struct entry *entry);
