/* Which files are tests, and which answer goes with which input.
 *
 * An input has the word `in` or `input` in its name or as its folder, or is called by a number. Its answer
 * has the same path, with a word such as `out` for that one.
 */
#pragma once

#include "bench/base/text.h"

/* Adds the inputs in a folder and those below it, in order; or the file itself, if it is one. */
void find_inputs(struct arena *arena, const char *path, struct names *inputs);

/* NULL if there is none. */
const char *find_answer(struct arena *arena, const char *input);
