/* Makes sure that each side runs its own code. Two sides that reach one binary would pass as the same. */
#pragma once

#include "bench/kinds/revisions/sides.h"

/* Refuses a word of a command that leads from every side to the working tree's code, or from a side to
 * nothing. `resolved` is where it leads from the user's folder. The message goes on from the command's text.
 */
bool check_word(const struct project *project, const char *word, const char *resolved, struct error *error);

/* Refuses a script that leads every side to the working tree's code, and a build product that is to be
 * compiled with no --build to make it. */
bool check_named(const struct project *project, struct error *error);

/* Gives the side a `failure` if code that it has borrowed is its own code under a new name. */
bool check_borrowed(const struct project *project, struct side *side, struct error *error);

/* Refuses a command that runs a binary which the side lacks, or another copy of one that it has. */
bool check_programs(const struct project *project, const struct side *side, const struct candidate *candidate,
                    struct error *error);

/* Notes from now on whether anything opens one of the side's own files. Each file reports once, so timing is
 * not disturbed. */
void watch_side(struct side *side);

/* Refuses if nothing has. `user` is what should have: "the command". */
bool check_use(const struct project *project, struct side *side, const char *user, struct error *error);
