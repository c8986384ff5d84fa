/* Parents whose worker has been retired. Each has forked the next, which waits to be given its library. */
#pragma once

#include "bench/process/worker.h"

/* Whether this worker's parent may serve again. */
bool spare_is_wanted(const struct worker *worker);
/* Takes over its keeper. */
void spare_keep(const struct worker *worker);

/* Gives the worker the keeper of a spare that was started as it would be. False if there is none. */
bool spare_take(struct worker *worker);

/* Waits until every worker that was stopped is gone, and no spare is still being forked. */
void spares_settle(void);
