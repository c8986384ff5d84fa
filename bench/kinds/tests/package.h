/* What a Kattis or a Polygon package says about how its tests are judged. */
#pragma once

#include "bench/kinds/tests/words.h"

/* Leaves the rules as they are for an input that is in no package. Refuses one that cannot be judged with the
 * options that were given. */
bool read_package(struct arena *arena, const struct choices *choices, const char *input,
                  struct word_rules *rules, struct error *error);
