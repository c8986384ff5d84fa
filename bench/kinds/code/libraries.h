/* The adapters to other people's libraries. Each is compiled when its library is found, and kept in a cache.
 */
#pragma once

#include "bench/kinds/catalogue.h"

/* Whether the problem has any. */
bool has_adapters(struct arena *arena, const struct listed_problem *problem);

/* Whether one of them gives an implementation this name. It reads their text, and builds nothing. */
bool names_a_library(struct arena *arena, const struct listed_problem *problem, const char *name);

/* Adds those of the problems named, and fills the catalogue again. The problems then list what was absent. */
bool add_libraries(const struct environment *environment, struct catalogue *catalogue,
                   const struct names *problems, struct error *error);
