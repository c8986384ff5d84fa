/* Sentences on who is fastest. */
#pragma once

#include "bench/report/content/gaps.h"

/* Who is fastest in these races, or where the lead changes hands. */
const char *winner_sentences(struct arena *arena, struct boards boards);
/* The runner-up, unless that is surely behind and another is not. The ranking has at least two. */
const struct placing *closest_rival(struct ranking ranking);
