/* For `why`: further rounds, in which entries are sampled to find which functions take their time. */
#pragma once

#include "bench/race/race.h"

/* Answers the racing's inquiry in its race's `why`. It adds nothing to the entries' observations. */
bool inquire(struct racing *racing, struct error *error);
