/* Who comes first. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

enum measure { BY_TIME, BY_SCORE };

/* Whether the entry, which has a time, is first alone or with others. */
bool is_first(const struct race *race, const struct entry *entry, enum measure measure);

/* The winners by workload and size. */
void add_winner_map(struct document *document, const struct contest *contest, enum measure measure);
