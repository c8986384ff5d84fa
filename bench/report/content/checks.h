/* What was timed, what was checked, and whatever went wrong. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* A sentence, in the terms of what the user gave. */
const char *timed_sentence(struct arena *arena, const struct contest *contest);
/* The same with what the clock left out, for the page. */
const char *timed_in_full(struct arena *arena, const struct contest *contest);

/* Speaks of the whole run, even of races that are not shown. `*clean` is set if all was checked and right. */
const char *checked_sentence(struct arena *arena, const struct outline *outline, bool *clean);

/* A warning for each way in which entries failed. */
void add_failures(struct document *document, const struct outline *outline);
/* The cautions that go with a contest's times, up to `most`. */
void add_cautions(struct document *document, const struct contest *contest, size_t most);
/* A chapter with the input and the answers of each failure, if there is any. */
void add_evidence(struct document *document, const struct outline *outline);
