/* Comparing whole outputs word by word, as online judges do. */
#pragma once

#include "bench/kinds/source.h"

/* All zeros asks for the same words, with any space between them. */
struct word_rules {
    bool any_case;
    bool same_spaces;
    bool has_tolerance; /* a number may be off by either of the next two */
    double absolute;
    double relative;
    bool covers_integers;
    const char *flags; /* for a package's own validator, as shell words; or NULL */
};

/* The rules of the test that has this input, if there is one. A --tolerance replaces the test's own. */
struct word_rules rules_for(const struct listed_problem *problem, const struct buffer *input,
                            double tolerance);

/* Binary data goes byte by byte. A refusal gives the first place that differs. */
bool same_words(const struct buffer *actual, const struct buffer *expected, const struct word_rules *rules,
                struct error *difference);
bool same_bytes(const struct buffer *actual, const struct buffer *expected, struct error *difference);

/* Outputs of the same words have one hash. It passes over words that hold `ignored`. */
uint64_t hash_words(const struct buffer *output, const char *ignored, uint64_t previous);

/* Names a --tolerance that would cover the gap, if that is small enough to be rounding. Otherwise empty. */
struct excerpt rounding_hint(double actual, double expected);
