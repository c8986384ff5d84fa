/* The values of a setting, as people type them. */
#pragma once

#include "bench/base/text.h"

/* Of one setting, and of all their combinations. */
enum { MOST_VALUES = 10000 };

/* Reads a list with commas between its items, in which `\,` is a comma. An item is any text, or a range of
 * numbers: 1..9, 0..100:10 or 1k..1M:x2. A value that comes again is left out. Messages name `option`. */
bool parse_values(struct arena *arena, const char *option, const char *text, struct names *values,
                  struct error *error);
