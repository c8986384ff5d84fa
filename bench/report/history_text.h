/* The words for what changed between revisions. */
#pragma once

#include "bench/analyse/steps.h"

/* "is 17% slower than main (14–20%)", or "gives other answers". `earlier` may be NULL. */
const char *step_words(struct arena *arena, const struct step *step, const char *earlier);

const char *name_without_revision(struct arena *arena, const struct entry *entry);

/* "parse is 17% slower (14–20%) on data.json" */
const char *step_clause(struct arena *arena, const struct step *step);

/* What a bisection found. */
struct culprits {
    struct revisions commits;
    struct steps ends;   /* the real changes from the first commit to the last */
    struct steps doubts; /* those that stayed undecided */
    size_t compared;     /* how many comparisons the ends had */
    size_t count;
    struct suspect *suspects; /* oldest first; each one's evidence is its steps */
};

struct names culprit_lines(struct arena *arena, const struct culprits *culprits, struct gate limits);
