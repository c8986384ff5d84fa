/* What was timed and what was checked, and the cautions that go with the times. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* A sentence, in the terms of what the user gave. */
const char *timed_sentence(struct arena *arena, const struct contest *contest);
/* What the clock left out. It may be empty. */
const char *untimed_sentence(struct arena *arena, const struct contest *contest);

/* Speaks of the whole run, even of races that are not shown. `*clean` is set if all was checked and right. */
const char *checked_sentence(struct arena *arena, const struct outline *outline, bool *clean);

enum { ALL_CAUTIONS = 0 };
/* Up to `most` of them, or ALL_CAUTIONS. */
void add_cautions(struct document *document, const struct contest *contest, size_t most);
