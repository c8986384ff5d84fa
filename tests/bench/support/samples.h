/* Made-up samples, for testing what is concluded from them. */
#pragma once

#include "bench/analyse/compare.h"
#include "gen/random.h"

/* In (0, 1). */
double sample_uniform(struct random *random);

/* `count` observations of one value. Their memory lasts as long as the test program. */
struct observations same_observations(double value, size_t count);

/* Gives the entry one observation of the metric, or with NOT_MEASURED none. */
void set_figure(struct entry *entry, enum metric metric, double value);

#define TIMES(entry) ((entry).observed[METRIC_TIME].values)

/* An `ok` entry with the same time in each of its rounds, and no other figure. */
struct entry steady_entry(const char *implementation, double time_ns, size_t rounds);
struct entry failed_entry(const char *implementation, enum status status);

/* Multiplies each time by a factor between 1 / (1 + share) and 1 + share. */
struct entry jittered(struct entry entry, double share, struct random *random);

/* An in-process race of problem "sort" on workload "random". */
struct race race_of(size_t size, struct entry *entries, size_t count);

/* A finished run whose header describes "sort" and is otherwise empty. */
struct run run_of(struct race *races, size_t count);

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define assert_near(value, expected, tolerance)                                                              \
    assert_true(__builtin_fabs((value) - (expected)) <= (tolerance))
