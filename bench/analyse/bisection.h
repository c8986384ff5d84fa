/* Finds the commits at which a history changes, by halving every span whose ends differ. Commits are numbers,
 * from 0 for the oldest. Two changes that cancel leave a span's ends alike, and are missed. */
#pragma once

#include "bench/base/arena.h"

/* In order of weight. */
enum change { CHANGE_NONE, CHANGE_UNSURE, CHANGE_REAL };

struct commit_span {
    size_t from;
    size_t to;
    enum change change;
    const void *evidence; /* the examiner's own */
};

/* Each function returns false to give the whole search up. */
struct examiner {
    void *context;
    /* Is asked at most once about a commit. */
    bool (*build)(void *context, size_t commit, bool *built);
    /* Fills in the change and the evidence, from fresh rounds. `whole` is the span that this one was cut
     * from, or NULL for the first. */
    bool (*compare)(void *context, struct commit_span *span, const struct commit_span *whole);
};

enum cause {
    CAUSE_COMMIT,  /* the span is one commit, and two races in a row showed its change */
    CAUSE_SPREAD,  /* no single commit in the span is past the limit */
    CAUSE_UNBUILT, /* no commit between its ends builds */
    CAUSE_UNSURE,  /* its ends may or may not differ */
};

struct suspect {
    enum cause cause;
    struct commit_span span;
};

struct bisection {
    struct commit_span ends;
    size_t count;
    struct suspect *suspects; /* oldest first; none if the ends are the same */
};

/* The first and the last of the commits, which are at least two, have been built. */
bool bisect(struct arena *arena, size_t commits, const struct examiner *examiner, struct bisection *found);
