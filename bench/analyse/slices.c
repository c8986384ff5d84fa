#include "bench/analyse/slices.h"

#include "bench/analyse/verdict.h"

#include <math.h>

void combine_slices(const double (*times)[MOST_SLICES], size_t entries, size_t slices, double *samples)
{
    double levels[MOST_SLICES];
    double mean_level = 0;
    for (size_t slice = 0; slice < slices; slice++) {
        double logarithms = 0;
        for (size_t entry = 0; entry < entries; entry++)
            logarithms += log(times[entry][slice]);
        levels[slice] = exp(logarithms / (double)entries);
        mean_level += levels[slice] / (double)slices;
    }
    for (size_t entry = 0; entry < entries; entry++) {
        double shares[MOST_SLICES];
        for (size_t slice = 0; slice < slices; slice++)
            shares[slice] = times[entry][slice] / levels[slice];
        samples[entry] = median(shares, slices) * mean_level;
    }
}
