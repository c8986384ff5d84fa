/* A gate's result in words. */
#pragma once

#include "bench/analyse/gate.h"

/* Lines in which users' text cannot drive a terminal. The last begins with "Gate passed", "Gate failed" or
 * "Gate could not tell". */
struct names gate_lines(struct arena *arena, const struct gate_result *result);

/* " on stacks 9000, puzzle, size 503", " on data.json", or nothing for a command that takes no input. */
const char *place_of(struct arena *arena, struct placed_entry subject);

/* The comparison with that outcome which the last line would name, or NULL. */
const struct gate_check *gate_worst(const struct gate_result *result, enum gate_outcome outcome);
