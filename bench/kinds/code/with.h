/* Builds a user's code into shared objects, one for each --with. */
#pragma once

#include "bench/kinds/catalogue.h"

/* Adds an origin, with its registry, for each --with. `checked` builds them with the sanitizers. `commands`
 * gets each one's compiler, flags and files, a line each. */
bool build_withs(const struct environment *environment, bool checked, struct catalogue *catalogue,
                 struct string *commands, struct error *error);
