/* The outcome of a regression gate, in words. docs/gates.md has the rules. */
#pragma once

#include "bench/model/results.h"
#include "impl/core/error.h"

#include <stdio.h>

enum gate_outcome {
    GATE_PASSED,
    GATE_FAILED,
    GATE_UNDECIDED, /* nothing failed, but something could not be compared; the error says what */
};

/* Holds each entry that has a `gated_against` to the header's max_slowdown. */
enum gate_outcome report_gate(const struct run *run, FILE *stream, struct error *error);

/* Holds `new_run` against `old_run`. `max_slowdown` is in percent, or NOT_MEASURED for the default. */
enum gate_outcome report_comparison(const struct run *old_run, const struct run *new_run, double max_slowdown,
                                    FILE *stream, struct error *error);
