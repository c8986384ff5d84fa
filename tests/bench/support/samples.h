/* Made-up samples, for testing what is concluded from them. */
#pragma once

#include "bench/model/results.h"
#include "gen/random.h"

/* In (0, 1). */
double sample_uniform(struct random *random);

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
