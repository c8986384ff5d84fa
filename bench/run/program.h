/* Whole processes: a user's program, or an implementation through `cranebench solve`. */
#pragma once

#include "bench/run/attempt.h"

/* Runs the entrant on one instance of the pool, judges its output, and adds to the attempt's findings. */
bool program_run(struct session *session, const struct truth *truth, const struct entrant *entrant,
                 size_t index, const struct terms *terms, struct attempt *attempt, struct error *error);

/* What the last program printed, without colour codes. Replaces what `output` holds. */
bool program_output(const struct session *session, struct buffer *output, struct error *error);
