/* Builds a user's code into shared objects, one for each candidate of each --with. */
#pragma once

#include "bench/kinds/catalogue.h"

/* Adds an origin, with its registry, for each candidate. One that does not build gets a `failure`; a --with
 * of which none builds is refused. `checked` builds them with the sanitizers. `commands` gets each --with's
 * compiler, flags and files, a line each. */
bool build_withs(const struct environment *environment, bool checked, struct catalogue *catalogue,
                 struct string *commands, struct error *error);
