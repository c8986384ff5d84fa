/* From the text of a stored run to a run that is safe to analyse. */
#pragma once

#include "bench/base/arena.h"
#include "bench/model/results.h"
#include "impl/core/text.h"

/* Closes a line that a dying run left unfinished, so that a resumed run can append after it. */
#define TORN_MARK "#torn"

/* Every race then belongs to a problem of the header and has its own index within the plan; its entries
 * differ in name or allocator, and have rounds exactly if their status is timed. */
bool run_parse(struct arena *arena, struct text text, struct run *run, struct error *error);
