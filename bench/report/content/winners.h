/* Who comes first, and so which implementation to use. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

enum measure { BY_TIME, BY_SCORE };

/* Whether the entry, which has a time, is first alone or with others. */
bool is_first(const struct race *race, const struct entry *entry, enum measure measure);

/* Which to use, in a few words; and in a sentence that gives the grounds. */
const char *short_advice(struct arena *arena, const struct contest *contest);
const char *advice(struct arena *arena, const struct contest *contest);

/* If that advice is for tuned code, an item on the best of the rest. */
void add_plain_advice(struct document *document, const struct contest *contest);

/* The winners by workload and size. */
void add_winner_map(struct document *document, const struct contest *contest, enum measure measure);
