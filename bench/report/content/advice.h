/* Which implementation to use, from who comes first and how badly each can lose. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* In a few words; and in sentences that give the grounds. */
const char *short_advice(struct arena *arena, const struct contest *contest);
const char *advice(struct arena *arena, const struct contest *contest);

/* Items: where no one is best throughout, the one that loses least; where tuned code wins, the best of the
 * rest. */
void add_alternatives(struct document *document, const struct contest *contest);
