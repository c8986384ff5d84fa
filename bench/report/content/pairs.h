/* The pairs that a report opens with: the user's own code against its strongest rival, and else those that
 * the problems put forward. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

struct pair {
    const struct board *board;  /* the main race */
    const struct rival *faster; /* there, by the estimate */
    const struct rival *slower;
    const struct board
        *far; /* the largest size that both finished, or else the smallest; NULL if none is left */
    const char *question; /* may be empty */
};

struct pairs {
    size_t count;
    struct pair *items;
};

struct pairs leading_pairs(struct arena *arena, const struct outline *outline);
/* Those that the problem puts forward. */
struct pairs headline_pairs(struct arena *arena, const struct contest *contest);

/* The gap in the main race, and how it changes with size. `brief` leaves out the workload and the range. */
const char *pair_sentence(struct arena *arena, struct pair pair, bool brief);
void add_card(struct document *document, struct pair pair);
