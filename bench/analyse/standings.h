/* What a race's samples say about its entries. */
#pragma once

#include "bench/analyse/verdict.h"
#include "bench/model/results.h"

/* Replaces VERDICT_MARGIN for two entries that were timed on different shares of the pool. */
#define UNEVEN_MARGIN 0.25

struct comparison {
    struct estimate ratio; /* the entry's time over the other's, in the same rounds */
    enum verdict verdict;
};

/* False for NULL. */
static inline bool entry_has_time(const struct entry *entry)
{
    return entry && status_is_timed(entry->status) && entry->samples > 0;
}

/* Both take entries that have samples. */
struct estimate entry_time(const struct entry *entry);
struct comparison compare_entries(const struct entry *entry, const struct entry *other);

/* NULL if it is not there. A NULL allocator means the first that the implementation has. */
const struct entry *race_entry(const struct race *race, const char *implementation, const char *allocator);

/* Both are NULL when no entry has a time. The baseline is the one asked for, else the fastest. */
const struct entry *race_fastest(const struct race *race);
const struct entry *race_baseline(const struct race *race);

/* After a look, sets wanted[i] for each entry that is part of a comparison still open: against the baseline,
 * for first place, in a headline pair, or at its gate (`max_slowdown` in percent, or NOT_MEASURED); and for
 * each whose interval against the baseline is wider than the share `widest`. An entry that has sat out a
 * round is never wanted again. Returns whether any is. */
bool race_wants_rounds(const struct race *race, const struct problem_note *problem, double max_slowdown,
                       double widest, bool *wanted);
