/* One sample from several short slices of a round, in each of which every entry solved the same inputs. */
#pragma once

#include <stddef.h>

enum { MOST_SLICES = 5 };

/* A neighbour's burst spoils one entry's slice, and a hard input slows all of that slice. So each entry's
 * sample is its median share of a slice's level, times the mean level. For two entries, the samples' ratio is
 * the median of the slices' ratios. `times` has a row for each entry; all are positive. */
void combine_slices(const double (*times)[MOST_SLICES], size_t entries, size_t slices, double *samples);
