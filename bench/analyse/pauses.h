/* Costs that fall on a few calls, such as a clean-up at every hundredth, and so escape a median. */
#pragma once

#include <stddef.h>

/* Calls that were timed together. */
struct stint {
    double seconds; /* the mean for one */
    double calls;
};

struct pauses {
    double weight; /* the mean time over the usual */
    double period; /* calls for each pause; 0 unless pauses add a quarter to the time */
};

/* A stint holds a pause if it takes 2.5 times as long as that at the lower quartile. Sorts the stints. */
struct pauses find_pauses(struct stint *stints, size_t count);
