/* Who leads a race, and whom the others are compared with. */
#pragma once

#include "bench/analyse/compare.h"

/* Both are NULL when no entry has a time. The baseline is the one asked for, else the fastest. */
const struct entry *race_fastest(const struct race *race);
const struct entry *race_baseline(const struct race *race);
