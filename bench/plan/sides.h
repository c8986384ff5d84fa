/* Besides one entry, --baseline may name a side: a whole --with, or all that have one label, such as
 * revision=main. Each entry is then held against its namesake on that side. */
#pragma once

#include "bench/kinds/catalogue.h"

bool is_on_side(const struct code *code, const char *side);

/* The code's own side, of the same sort as `like`; empty if it is on none. */
const char *side_of(struct arena *arena, const struct code *code, const char *like);

/* Whether the two differ in nothing but their sides, of the sort that `side` is. */
bool are_namesakes(const struct code *first, const struct code *second, const char *side);
