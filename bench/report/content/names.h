/* What the report calls things, in marked text. */
#pragma once

#include "bench/report/base/units.h"
#include "bench/report/content/outline.h"

/* With its allocator if it has one; rival_name adds its fault. */
const char *bare_name(struct arena *arena, const struct rival *rival);
const char *rival_name(struct arena *arena, const struct rival *rival);
/* "tuned, prepared", or empty. */
const char *rival_traits(struct arena *arena, const struct rival *rival);
/* "trace (tuned)" */
const char *full_name(struct arena *arena, const struct rival *rival);

/* "tall (9000)"; empty for a race that has no input. */
const char *workload_name(struct arena *arena, const struct race *race);
const char *size_name(struct arena *arena, const struct contest *contest, size_t size);   /* "10k moves" */
const char *size_figure(struct arena *arena, const struct contest *contest, size_t size); /* "10k", "4 KiB" */
/* " at 10k moves" and " on tall (9000) at 10k moves", without whatever the race lacks. */
const char *at_size(struct arena *arena, const struct contest *contest, const struct race *race);
const char *race_place(struct arena *arena, const struct contest *contest, const struct race *race);
/* "On tall (9000) at 10k moves" */
const char *race_title(struct arena *arena, const struct contest *contest, const struct race *race);
/* "Time", "Time per operation" or "Total time": what shown_time gives. */
const char *time_title(const struct race *race);
const char *speed_figure(struct arena *arena, const struct race *race,
                         const struct entry *entry); /* "2.5 GB/s" */
/* Why an entry has no time, in a word or two. The entry may be NULL. */
const char *absence(const struct entry *entry);
/* "both races", "all 8 races", "3 of 8 races"; there are at least two. */
const char *share_of_races(struct arena *arena, size_t some, size_t all);

/* The problem's title, with the kind of race if it is not the usual one. */
const char *contest_title(struct arena *arena, const struct contest *contest);
/* With the run as well, if there are several. */
const char *contest_name(struct arena *arena, const struct contest *contest);

/* The link to a contest's chapter, or with a race to its workload's section: "PROBLEM-WORKLOAD-VARIANT". It
 * depends on names alone, and needs no escaping. */
const char *anchor_of(struct arena *arena, const struct contest *contest, const struct race *race);
