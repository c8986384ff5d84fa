/* The costs that are measured of an entry. The store, the gates and the reports all follow this table. */
#pragma once

#include <stddef.h>

/* For a figure that was not measured or does not apply. Real figures are never negative. */
enum { NOT_MEASURED = -1 };

enum unit {
    UNIT_TIME,   /* given in nanoseconds: 12.5 ns, 1.20 ms */
    UNIT_BYTES,  /* 96 B, 1.50 MiB */
    UNIT_SIZE,   /* 503, 2.5k, 1M */
    UNIT_NUMBER, /* 4.33, 12,345 */
    UNIT_RATIO,  /* 3.92× */
};

/* Each is for one input. */
enum metric {
    METRIC_TIME,
    METRIC_SCORE,       /* the mean over the race's `scored_instances` */
    METRIC_CPU,         /* processor time */
    METRIC_SLOWEST,     /* the time of a program's slowest input, which `slowest_input` names */
    METRIC_PREPARE,     /* the time of `prepare` */
    METRIC_LONGEST,     /* the time of the longest single operation */
    METRIC_COMPARISONS, /* for one operation */
    METRIC_ITEM_BYTES,  /* heap for one item held */
    METRIC_PEAK,        /* most heap bytes requested and live at once */
    METRIC_OFF_HEAP,    /* stack, static data and direct mappings touched, in whole pages */
    METRIC_HELD,        /* the peak by jemalloc's own count, with its rounding */
    METRIC_ALLOCATIONS, /* calls that allocate */
    METRIC_PREPARED,    /* heap that `prepare` left live; not part of the peak */
    METRIC_RESIDENT,    /* a whole process's peak resident size */
    METRIC_PAGE_FAULTS,
    METRIC_OUTPUT, /* what a program prints, or a function writes */
    METRICS,
};

/* How a metric is observed, and how its observations become one figure. */
enum summary {
    SUMMARY_EXACT, /* outside the rounds: once, or in a gate on several inputs */
    SUMMARY_MEAN,  /* in every round; the mean counts */
    SUMMARY_MOST,  /* in every round; the greatest counts */
};

struct observations {
    size_t count;
    double *values;
};

struct metric_row {
    const char *key; /* in the stored file and the CSV */
    const char *title;
    enum unit unit;
    enum summary summary;
};

extern const struct metric_row metric_rows[METRICS];

/* METRICS if no metric has that key. */
enum metric find_metric(const char *key);
