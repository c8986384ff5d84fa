/* Which entries are too slow for a race. Sizes and files that the user names are always tried. */
#pragma once

#include "bench/race/race.h"

/* Before anything is solved: skips by what smaller sizes predict, and gives the doubtful a short timeout. */
void admit_by_history(struct racing *racing);

/* After the first inputs, and again after the first round: skips those that turned out far too slow, and
 * gives the rest the usual time limit.
 */
void admit_by_trial(struct racing *racing);
