/* One trial: some entries solve one batch, and their answers are judged. Checking, timing, replaying and
 * shrinking are all made of trials. */
#pragma once

#include "bench/race/judge/judge.h"

/* Each live seat solves the judge's batch, in the order given. Its answers and observations are then in its
 * `answers` and `attempt`. One that fails in any way gets its status and evidence. */
bool trial(struct judge *judge, struct seat *const *seats, size_t count, enum purpose purpose,
           struct error *error);
