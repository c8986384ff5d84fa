/* How a gap in time is put into words, in marked text. */
#pragma once

#include "bench/report/content/names.h"
#include "bench/report/content/ranking.h"

/* "2.3× slower", "17% faster", "tied" or "maybe 5% slower". */
const char *gap_words(struct arena *arena, struct comparison gap);
/* "2.3× slower than b", or "tied with b". */
const char *gap_to(struct arena *arena, struct comparison gap, const char *other);
/* Its range: "2.2–2.4", "14–20%" or "3% faster to 9% slower". */
const char *gap_range(struct arena *arena, struct comparison gap);
/* From one ratio of times to another: "1.9× to 3.1× faster", "5% slower to 2.0× faster". */
const char *gap_span(struct arena *arena, double from, double to);

/* A sentence without its full stop, on the faster of the two: "a is 2.3× faster than b (2.2–2.4)", or that
 * they are tied, or that the races could not tell. Over several races the range is that from race to race. */
const char *gap_sentence(struct arena *arena, struct boards boards, const struct rival *one,
                         const struct rival *other);
/* The same to follow a sentence on `one`, for which it says "It". */
const char *next_gap_sentence(struct arena *arena, struct boards boards, const struct rival *one,
                              const struct rival *other);

/* Each of these adds a space and a sentence. */

/* "Your a is 17× slower than b.", about the user's best where that did not win. */
void put_own_gap(struct string *text, struct boards boards, const struct rival *own,
                 const struct rival *winner);
/* "At worst it is 2.3× slower than b, on tall at 10k moves." Nothing if there is no loss. */
void put_loss(struct string *text, struct loss loss);
