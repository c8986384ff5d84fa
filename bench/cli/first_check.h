/* A short piece of `verify` before a run. Races keep to a few round sizes, where many mistakes do not show.
 */
#pragma once

#include "bench/cli/explain.h"
#include "bench/plan/plan.h"

/* Tries the user's code in the plan's races from `first` on. An entry that fails is explained, unless
 * `explanations` is NULL, and has failed in each of those races. */
bool check_first(struct cli *cli, const struct plan *plan, size_t first, struct explanations *explanations);
