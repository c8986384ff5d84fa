/* Makes a failure easy to see: the simplest input found that fails in the same way. */
#pragma once

#include "bench/kinds/runner.h"

struct counterexample {
    enum status status;
    const char *reason;
    struct evidence evidence;
    bool needs_history;  /* the input alone does not fail, so the evidence is that of the first failure */
    bool ignores_input;  /* a program's output stays the same while the right answer changes */
    const char *trouble; /* a failure of the problem's own code that cut the search short; or NULL */
};

/* `batch` gives the problem, the source and the variant. It refuses only when the harness is interrupted, and
 * even then leaves the best that it had. */
bool find_counterexample(const struct environment *environment, const struct batch *batch,
                         const struct seat *failed, struct counterexample *found, struct error *error);
