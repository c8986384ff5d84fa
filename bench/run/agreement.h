/* The right answers where the reference is too slow: two implementations of different design must agree. */
#pragma once

#include "bench/run/attempt.h"

struct vote {
    const char *design;
    bool trusted; /* it came with the problem; two of a user's files may well share a mistake */
    const struct findings *findings;
};

/* Extends the truth over each further instance on which two designs agree, one of them trusted, and no other
 * answer has as many behind it. */
void truth_extend(struct truth *truth, const struct vote *votes, size_t count);

/* The first known instance that the findings answer wrongly, or their `solved` if there is none. */
size_t truth_first_mismatch(const struct truth *truth, const struct findings *findings);
