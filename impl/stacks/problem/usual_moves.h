/* A short cut through moves in the usual form: "move 1 from 2 to 3", single spaces, LF or CRLF.
 *
 * It makes every check that the general reader does, and reports nothing: it stops at the first line that it
 * cannot vouch for, which the general reader then takes or refuses.
 */
#pragma once

#include "impl/core/text.h"
#include "impl/stacks/stacks.h"

enum {
    SHORTEST_USUAL_LINE = sizeof "move 1 from 2 to 3",
    USUAL_LOOK_BEHIND = 64, /* bytes before the moves that must be readable */
};

/* A run of usual lines. One that starts in the middle of an input does not know the heights there: it starts
 * them at 0 and borrows crates as it needs them, and its debts are checked afterwards. */
struct usual_run {
    const char *at;    /* the start of a line */
    const char *stop;  /* only lines that end before here are read */
    struct move *next; /* with room for every usual line up to `stop` */
    size_t stack_count;
    uint32_t *heights;
    uint32_t *debts;
    uint32_t credit; /* how many more crates it may borrow */
};

/* Advances `at` and `next`, a line and a move at a time. */
void stacks_read_usual_moves(struct usual_run *run);

/* The same on several threads, where the text is long enough to gain by it; it may stop sooner. */
void stacks_read_usual_moves_in_parallel(struct usual_run *run, size_t crate_count);

size_t stacks_count_lines(const char *at, const char *end);
